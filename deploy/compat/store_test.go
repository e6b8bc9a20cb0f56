//go:build deploy

package compat

import (
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A release's store is what its real program left when it was killed at the end of making.txt.
// Its reopened.txt is what the same program then said, started again on a copy.
const (
	making   = "store/making.txt"
	reopened = "store/reopened.txt"
	packed   = "store/blackjack.db.gz"
)

func TestAReleasedStore(t *testing.T) {
	eachRelease(t, func(t *testing.T, commit string) {
		dir := filepath.Join("testdata", commit)
		if toRecord(commit, filepath.Join(dir, packed)) {
			recordStore(t, released[commit], dir)
		}
		store := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(filepath.Join(dir, packed))))))))
		transcript := readScript(t, filepath.Join(dir, reopened))
		known := vocabularyOf(append(transcriptsOf(t, commit), transcript)...)
		playsOn := func(t *testing.T, data string, transcript script) {
			check(t, replay(t, today.serve(t, data), transcript, known))
			blackjack(t, "check", "--data", data)
		}

		t.Run("holds all that it is kept for", func(t *testing.T) { inspect(t, storeIn(folderWith(t, store))) })
		t.Run("plays on", func(t *testing.T) {
			t.Parallel()
			playsOn(t, folderWith(t, store), transcript)
		})
		t.Run("plays on after check and restore", func(t *testing.T) {
			t.Parallel()
			backup, data := storeIn(folderWith(t, store)), t.TempDir()
			blackjack(t, "check", "--data", folderWith(t, store))
			blackjack(t, "check", "--data", data, backup)
			blackjack(t, "restore", "--data", data, backup)
			// Restoring draws new secrets for the rounds that are not yet dealt.
			playsOn(t, data, slices.DeleteFunc(slices.Clone(transcript), func(s step) bool { return strings.HasPrefix(s.text, "let commit") }))
		})
	})
}

func blackjack(t *testing.T, args ...string) {
	t.Helper()
	_, err := run(t.TempDir(), today.program("blackjack"), args...)
	check(t, err)
}

func storeIn(data string) string { return filepath.Join(data, "blackjack.db") }

func folderWith(t *testing.T, store []byte) string {
	data := t.TempDir()
	check(t, os.WriteFile(storeIn(data), store, 0o600))
	return data
}

func recordStore(t *testing.T, release tree, dir string) {
	check(t, release.build(servers...))
	untilLucky(t, func() error {
		data := t.TempDir()
		first := newStage(release.serve(t, data))
		before, err := first.record(t, readScript(t, filepath.Join(scripts, making)))
		if err != nil {
			return err
		}
		store := must(os.ReadFile(storeIn(data)))
		after, err := newStage(release.serve(t, data)).record(t, append(first.values.drawn(), readScript(t, filepath.Join(scripts, reopened))...))
		if err != nil {
			return err
		}
		before.write(t, filepath.Join(dir, making))
		after.write(t, filepath.Join(dir, reopened))
		return os.WriteFile(filepath.Join(dir, packed), compress(store), 0o644)
	})
}

// drawn is the steps that fix what was random, since a store must keep it.
func (v variables) drawn() (s script) {
	for _, name := range slices.Sorted(maps.Keys(v)) {
		if formOf(name) != "" || name == "host_key" {
			s = append(s, step{text: "let " + name + " " + v[name]})
		}
	}
	return append(s, step{})
}

func compress(data []byte) []byte {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	must(writer.Write(data))
	writer.Close()
	return out.Bytes()
}
