//go:build deploy

package compat

import (
	"errors"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

var recording = flag.Bool("record", false, "first record what the last release lacks")

const scripts = "testdata/scripts"

// tablesAddedSince lists the standing tables that a new store has today, and had not in that release.
var tablesAddedSince = map[string][]string{"fe6fee2": {"Speed"}}

func TestTheServerStillSaysWhatAReleaseSaid(t *testing.T) {
	eachRelease(t, func(t *testing.T, commit string) {
		for _, path := range filesIn(t, scripts) {
			if to := filepath.Join("testdata", commit, filepath.Base(path)); toRecord(commit, to) {
				recordTranscript(t, released[commit], readScript(t, path)).write(t, to)
			}
		}
		known := vocabularyOf(transcriptsOf(t, commit)...)
		for _, path := range filesIn(t, filepath.Join("testdata", commit)) {
			t.Run(filepath.Base(path), func(t *testing.T) {
				t.Parallel()
				untilLucky(t, func() error {
					return replay(t, today.serveStacked(t).closeTables(t, tablesAddedSince[commit]...), readScript(t, path), known)
				})
			})
		}
	})
}

func filesIn(t *testing.T, dir string) []string {
	t.Helper()
	paths := must(filepath.Glob(filepath.Join(dir, "*.txt")))
	if len(paths) == 0 {
		t.Fatalf("%s is empty: run make record-release", dir)
	}
	return paths
}

func transcriptsOf(t *testing.T, commit string) (transcripts []script) {
	for _, path := range filesIn(t, filepath.Join("testdata", commit)) {
		transcripts = append(transcripts, readScript(t, path))
	}
	return transcripts
}

func replay(t *testing.T, s *server, transcript script, known vocabulary) error {
	c := comparison{stage: newStage(s), known: known}
	err := c.play(t.Context(), transcript, c.compare)
	return errors.Join(append(c.differences, err)...)
}

func toRecord(commit, path string) bool {
	_, err := os.Stat(path)
	return *recording && commit == releases[len(releases)-1] && errors.Is(err, fs.ErrNotExist)
}

func recordTranscript(t *testing.T, release tree, s script) (transcript script) {
	check(t, release.build(servers...))
	untilLucky(t, func() (err error) {
		transcript, err = newStage(release.serveStacked(t)).record(t, s)
		return err
	})
	return transcript
}

func (st *stage) record(t *testing.T, s script) (transcript script, err error) {
	err = st.play(t.Context(), s, func(done step, answers []string) {
		for _, answer := range answers {
			done.answers = append(done.answers, st.values.abstract(answer, done.text))
		}
		transcript = append(transcript, done)
	})
	return transcript, err
}
