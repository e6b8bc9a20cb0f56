package main

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

var module = os.DirFS("../../../..")

func TestTheCatalogueIsCurrent(t *testing.T) {
	const name = "webclient/src/text/server.en.json"
	committed, err := fs.ReadFile(module, name)
	if err != nil {
		t.Fatal(err)
	}
	fresh, err := generate(module)
	if err != nil {
		t.Fatal(err)
	}
	if string(committed) != string(fresh) {
		t.Errorf("%s is out of date: run make build", name)
	}
}

func TestEveryRefusalHasAKey(t *testing.T) {
	src, err := parse(module)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range src.calls() {
		if c.callee == "wire.Errorf" {
			t.Errorf("%s: use wire.Refuse, not wire.Errorf", c.position)
		}
	}
}

// moduleWith has a maker of each kind, and those statements in a function.
func moduleWith(statements string) fs.FS {
	return fstest.MapFS{
		"phrase/phrase.go": {Data: []byte(`package phrase
			func New(key, english string, values ...any) {}
			func Fill(key, english string, value func(string) any) {}`)},
		"game/game.go": {Data: []byte(`package game
			import ("errors"; "m/phrase"; alias "m/phrase")
			var errFull = phrase.New("full", "No <seat>.")
			func refuse[C any](code C, key, english string, values ...any) { phrase.New(key, english, values...) }
			func (g game) pause(key, english string) { refuse(0, key, english) }
			func play() {` + statements + `}`)},
		"game/game_test.go":     {Data: []byte(`package game; var _ = refuse(0, "test", "Left out.")`)},
		"node_modules/other.go": {Data: []byte(`package game; var _ = refuse(0, "other", "Left out.")`)},
	}
}

func TestSentencesAreFoundThroughEveryKindOfMaker(t *testing.T) {
	got, err := generate(moduleWith(`
		errors.New("no", "sentence")
		alias.New("aliased", "{a}, {a} and {b}", 1, 2)
		phrase.Fill("filled", "{a} and {b}", facts)
		refuse[int](0, "outer", "No: {cause}.", phrase.New("inner", "a \"cause\""))
		g.pause("paused", "Wait.")
		g.pause("paused", "Wait.")`))
	const want = `{
  "aliased": "{a}, {a} and {b}",
  "filled": "{a} and {b}",
  "full": "No <seat>.",
  "inner": "a \"cause\"",
  "outer": "No: {cause}.",
  "paused": "Wait."
}
`
	if string(got) != want || err != nil {
		t.Errorf("got %s and %v", got, err)
	}
}

func TestACallThatBreaksARuleIsNamed(t *testing.T) {
	for statement, want := range map[string]string{
		`refuse(0, "full", "Full.")`:       `full is also "No <seat>."`,
		`phrase.New("k", "{a} {b}", 1)`:    "2 in all",
		`phrase.New("k", "None.", 1)`:      "0 in all",
		`phrase.New("k", "{a}", facts...)`: "written out",
		`phrase.New(name, "Text.")`:        "literals",
		`g.pause("k", "Glued "+"text.")`:   "literals",
		`phrase.New(key, english)`:         "literals",
	} {
		_, err := generate(moduleWith(statement))
		if err == nil || !strings.HasPrefix(err.Error(), "game/game.go:6:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", statement, err, want)
		}
	}
}
