package game_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write what the game does into the transcripts")

// A transcript is a file in testdata. An indented line is an effect of the event above it, and # starts a comment.
func TestTranscripts(t *testing.T) {
	paths := must(filepath.Glob("testdata/*.txt"))
	if len(paths) == 0 {
		t.Fatal("there are no transcripts")
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			want := strings.Split(string(must(os.ReadFile(path))), "\n")
			got := play(want)
			if *update {
				if err := os.WriteFile(path, []byte(strings.Join(got, "\n")), 0o644); err != nil {
					t.Fatal(err)
				}
				return
			}
			got, want = append(got, "the end"), append(want, "the end")
			for i := range min(len(got), len(want)) {
				if got[i] != want[i] {
					t.Fatalf("%s:%d:\ngot  %s\nwant %s", path, i+1, got[i], want[i])
				}
			}
		})
	}
}

func play(transcript []string) (lines []string) {
	var w world
	for _, line := range transcript {
		if strings.HasPrefix(line, " ") {
			continue
		}
		if lines = append(lines, line); line == "" || line[0] == '#' {
			continue
		}
		for _, effect := range w.happen(line) {
			lines = append(lines, "    "+effect)
		}
	}
	return lines
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
