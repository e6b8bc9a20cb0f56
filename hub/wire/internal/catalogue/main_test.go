package main

import (
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

var module = os.DirFS("../../../..")

func TestTheCatalogueIsCurrent(t *testing.T) {
	const name = "webclient/locales/en.json"
	committed, err := fs.ReadFile(module, name)
	if err != nil {
		t.Fatal(err)
	}
	fresh, err := update(committed, module)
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
			var errFull = phrase.New("seat.full", "No <seat>.")
			func refuse[C any](code C, key, english string, values ...any) { phrase.New(key, english, values...) }
			func (g game) pause(key, english string) { refuse(0, key, english) }
			func play() {` + statements + `}`)},
		"game/game_test.go":     {Data: []byte(`package game; var _ = refuse(0, "left.test", "Left out.")`)},
		"node_modules/other.go": {Data: []byte(`package game; var _ = refuse(0, "left.other", "Left out.")`)},
	}
}

func TestSentencesAreFoundThroughEveryKindOfMaker(t *testing.T) {
	got, err := update([]byte("{}"), moduleWith(`
		errors.New("no", "sentence")
		alias.New("made.aliased", "{a}, {a} and {b}", 1, 2)
		phrase.Fill("made.filled", "{a} and {b}", facts)
		refuse[int](0, "made.outer", "No: {cause}.", phrase.New("made.inner", "a \"cause\""))
		g.pause("table.paused", "Wait.")
		g.pause("table.paused", "Wait.")`))
	const want = `{
  "server": {
    "made": {
      "aliased": "{a}, {a} and {b}",
      "filled": "{a} and {b}",
      "inner": "a \"cause\"",
      "outer": "No: {cause}."
    },
    "seat": {
      "full": "No <seat>."
    },
    "table": {
      "paused": "Wait."
    }
  }
}
`
	if string(got) != want || err != nil {
		t.Errorf("got %s and %v", got, err)
	}
}

func TestOnlyTheServersObjectIsReplaced(t *testing.T) {
	const around = `{
  "felt": {
    "pays": "<b>3 & 2</b> — 黑杰克\u00a0",
    "dealer": {
      "stands": "Stands",
      "draws": "Draws"
    }
  },
  "server": %s,
  "title": "Blackjack"
}
`
	got, err := update(fmt.Appendf(nil, around, `{"old": {"key": "Gone."}}`), moduleWith(""))
	want := fmt.Sprintf(around, `{
    "seat": {
      "full": "No <seat>."
    }
  }`)
	if string(got) != want || err != nil {
		t.Errorf("got %s and %v", got, err)
	}
}

func TestACatalogueThatCannotBeReadIsNotReplaced(t *testing.T) {
	for _, catalogue := range []string{"", "[]", `{"title": "Blackjack",}`} {
		if got, err := update([]byte(catalogue), moduleWith("")); err == nil {
			t.Errorf("%q became %s", catalogue, got)
		}
	}
}

func TestACallThatBreaksARuleIsNamed(t *testing.T) {
	for statement, want := range map[string]string{
		`refuse(0, "seat.full", "Full.")`:    `seat.full is also "No <seat>."`,
		`phrase.New("a.b", "{a} {b}", 1)`:    "2 in all",
		`phrase.New("a.b", "None.", 1)`:      "0 in all",
		`phrase.New("a.b", "{a}", facts...)`: "written out",
		`phrase.New(name, "Text.")`:          "literals",
		`g.pause("a.b", "Glued "+"text.")`:   "literals",
		`phrase.New("seat", "Text.")`:        "GROUP.NAME",
		`phrase.New("a.b.c", "Text.")`:       "GROUP.NAME",
		`phrase.New(key, english)`:           "literals",
	} {
		_, err := update([]byte("{}"), moduleWith(statement))
		if err == nil || !strings.HasPrefix(err.Error(), "game/game.go:6:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", statement, err, want)
		}
	}
}
