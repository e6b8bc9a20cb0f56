package httpapi

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// A store of each released format lies in testdata, taken by killing a server in mid-round and in mid-tournament.
// Beside it is what that server had answered. Neither file may ever change.
var releasedAt = map[string]time.Time{
	"format1": time.Date(2026, time.December, 25, 10, 49, 0, 0, time.UTC),
}

type released struct {
	Player, Table string
	RecoveryCode  string `json:"recovery_code"`
	State         map[string]any
	Answers       []struct {
		Token, Route string
		Want         any
	}
}

// The answers hold tonight's winnings, so the date matters and must not be the day of the test.
func TestEveryReleasedStoreOpensWhole(t *testing.T) {
	for format, taken := range releasedAt {
		synctest.Test(t, func(t *testing.T) {
			f, then := openReleased(t, format, taken)
			f.answersAs(then)
		})
	}
}

func TestYearsLaterAReleasedStoreLacksOnlyTonightsWinnings(t *testing.T) {
	for format, taken := range releasedAt {
		synctest.Test(t, func(t *testing.T) {
			f, then := openReleased(t, format, taken.AddDate(10, 0, 0))
			for _, seat := range then.State["seats"].([]any) {
				seat.(map[string]any)["winnings"] = nil
			}
			f.answersAs(then)
		})
	}
}

// openReleased moves fake time on to now, and starts a server on the released store.
func openReleased(t *testing.T, format string, now time.Time) (f *fixture, then released) {
	t.Helper()
	time.Sleep(time.Until(now))
	f = onPipes(t, Options{})
	base := filepath.Join("testdata", format)
	packed, err := os.Open(base + ".db.gz")
	f.check(err)
	defer packed.Close()
	unpacked, err := gzip.NewReader(packed)
	f.check(err)
	store, err := io.ReadAll(unpacked)
	f.check(err)
	f.check(os.WriteFile(persist.File(f.dir), store, 0o600))
	answers, err := os.ReadFile(base + ".json")
	f.check(err)
	f.check(json.Unmarshal(answers, &then))

	audit, err := persist.Check(persist.File(f.dir), table.Shuffle)
	f.check(err)
	if audit.Players != 2 || audit.Tables != 4 {
		t.Errorf("%s has %d players and %d tables, want 2 and 4", format, audit.Players, audit.Tables)
	}
	f.clocks = 0
	f.start()
	return f, then
}

func (f *fixture) answersAs(then released) {
	f.t.Helper()
	f.code = then.Table
	state, err := json.Marshal(f.join(&client.Client{URL: f.url, HTTP: f.http, Device: then.Player}, "").State())
	f.check(err)
	f.holds("the round in play", string(state), then.State)
	for _, answer := range then.Answers {
		f.holds(answer.Route, f.request("GET "+answer.Route, "", headers{"Authorization": "Bearer " + answer.Token}).body, answer.Want)
	}
	recovered := f.request("POST /api/me/link", secret(then.RecoveryCode), headers{"Authorization": "Bearer " + persist.NewDevice()})
	f.holds("the recovered record", recovered.body, then.Answers[0].Want)
}

func (f *fixture) holds(what, text string, want any) {
	f.t.Helper()
	var got any
	f.check(json.Unmarshal([]byte(text), &got))
	if lost := missing(what, got, want); lost != "" {
		f.t.Error(lost)
	}
}

// missing allows fields that a later version adds.
func missing(path string, got, want any) (lost string) {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for key, value := range want {
			lost += missing(path+"."+key, fields[key], value)
		}
	case []any:
		items, _ := got.([]any)
		if len(items) != len(want) {
			return fmt.Sprintf("%s has %d items, want %d\n", path, len(items), len(want))
		}
		for i := range want {
			lost += missing(fmt.Sprintf("%s[%d]", path, i), items[i], want[i])
		}
	default:
		if got != want {
			return fmt.Sprintf("%s is %v, want %v\n", path, got, want)
		}
	}
	return lost
}
