//go:build deploy

package compat

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const answerMark = "< "

// script is a file's steps. Once they have their answers, it is a transcript.
type script []step

type step struct {
	// position is the file and line, for messages.
	position string
	text     string
	answers  []string
}

func readScript(t *testing.T, path string) (s script) {
	t.Helper()
	text, err := os.ReadFile(path)
	check(t, err)
	for i, line := range strings.Split(strings.TrimSpace(string(text)), "\n") {
		if answer, is := strings.CutPrefix(line, answerMark); is {
			s[len(s)-1].answers = append(s[len(s)-1].answers, answer)
		} else {
			s = append(s, step{position: fmt.Sprintf("%s:%d", path, i+1), text: line})
		}
	}
	return s
}

func (s script) write(t *testing.T, path string) {
	t.Helper()
	var text strings.Builder
	for _, step := range s {
		text.WriteString(step.text + "\n")
		for _, answer := range step.answers {
			text.WriteString(answerMark + answer + "\n")
		}
	}
	check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(t, os.WriteFile(path, []byte(text.String()), 0o644))
}

// firstWord parts a text at its first space.
func firstWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(text, " ")
	return word, rest
}
