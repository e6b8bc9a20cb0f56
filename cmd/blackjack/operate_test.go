package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

func wantOutput(t *testing.T, want string, args ...string) string {
	t.Helper()
	out, err := runToTheEnd(t, args...)
	if err != nil || !strings.Contains(out, want) {
		t.Fatalf("%v: got %v and %q, want %q", args, err, out, want)
	}
	return out
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	succeed(t, err)
	return data
}

// playRound plays one round at a new table.
func playRound(t *testing.T, player *client.Client) {
	t.Helper()
	made, err := player.CreateTable(t.Context(), wire.NewTable{})
	succeed(t, err)
	conn, err := player.Join(t.Context(), made.Code, "")
	succeed(t, err)
	defer conn.Close()
	for {
		state, err := conn.Wait(t.Context(), func(s wire.State) bool { return s.Result != nil || gambler{}.choose(s).Type != "" })
		succeed(t, err)
		if state.Result != nil {
			return
		}
		_, err = conn.Do(t.Context(), gambler{}.choose(state))
		succeed(t, err)
	}
}

func TestABackupBringsBackTheChipsOfItsTime(t *testing.T) {
	dir, shelf := t.TempDir(), t.TempDir()
	live, cold := filepath.Join(shelf, "live.db"), filepath.Join(shelf, "cold.db")
	url, stop := serveIn(t, dir)
	player, err := client.New(t.Context(), url)
	succeed(t, err)
	playRound(t, player)
	then := readMe(t.Context(), t, player)
	wantOutput(t, "Saved and checked "+live+"\nPlayers: 1. Tables: 4. Rounds in history: 1.", "backup", "--data", dir, live)
	playRound(t, player)
	const later = "\nPlayers: 1. Tables: 5. Rounds in history: 2."
	wantOutput(t, persist.File(dir)+" is sound."+later, "check", "--data", dir)
	stop()

	old := contents(t, persist.File(dir))
	wantOutput(t, "Saved and checked "+cold+later, "backup", "--data", dir, cold)
	wantOutput(t, cold+" is sound."+later, "check", "--data", dir, cold)
	out := wantOutput(t, "Restored "+persist.File(dir)+"\nPlayers: 1. Tables: 4.", "restore", "--data", dir, live)
	kept, _, _ := strings.Cut(strings.TrimPrefix(out, "The old store is kept as "), "\n")
	if !bytes.Equal(contents(t, kept), old) {
		t.Errorf("%s is not the old store", kept)
	}
	player.URL, _ = serveIn(t, dir)
	if now := readMe(t.Context(), t, player); now.Rounds != 1 || now.Balance != then.Balance {
		t.Errorf("restored %+v, want %+v", now, then)
	}
}

func TestHealthSucceedsOnlyWhileTheServerRuns(t *testing.T) {
	dir := t.TempDir()
	_, stop := serveIn(t, dir)
	wantOutput(t, "ok", "health", "--data", dir)
	stop()
	if _, err := runToTheEnd(t, "health", "--data", dir); err == nil || !strings.HasSuffix(err.Error(), "cannot be found") {
		t.Errorf("the health of a stopped server: %v", err)
	}
}

func TestABackupIsNamedByTheTimeAndRestoresIntoANewFolder(t *testing.T) {
	dir := t.TempDir()
	makeClassicTables(t, dir)
	t.Chdir(t.TempDir())
	wantOutput(t, "Saved and checked blackjack-2", "backup", "--data", dir)
	files, err := os.ReadDir(".")
	if err != nil || len(files) != 1 {
		t.Fatalf("backup left %v, %v", files, err)
	}
	if out := wantOutput(t, "Tables: 4.", "restore", "--data", "new", files[0].Name()); strings.Contains(out, "old store") {
		t.Errorf("there was no old store, but restore said %q", out)
	}
	wantOutput(t, "Tables: 4.", "check", "--data", "new")
}

func TestRefusalsArePlainAndTouchNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	makeClassicTables(t, "sound")
	sound := contents(t, persist.File("sound"))
	stores := map[string][]byte{
		"sound": sound, "held": sound, "empty": {}, "text": []byte("my shopping list"),
		"altered": bytes.ReplaceAll(sound, []byte(`"round":1`), []byte(`"round":2`)),
	}
	for dir, data := range stores {
		succeed(t, os.MkdirAll(dir, 0o700))
		succeed(t, os.WriteFile(persist.File(dir), data, 0o600))
	}
	held, err := persist.Open("held", persist.Options{})
	succeed(t, err)
	defer held.Close()
	stores["held"] = contents(t, persist.File("held"))

	const serve, advice = "serve --addr 127.0.0.1:0 --data ", "It was left untouched. To get the chips back, run blackjack repair --data"
	var refusals sync.WaitGroup // Each command for the held store waits a second for its lock.
	for line, want := range map[string]string{
		serve + "empty":   "(the file is empty). " + advice,
		serve + "text":    "damaged or not a blackjack store",
		serve + "altered": "has the wrong checksum). " + advice,
		serve + "held":    "another blackjack server is already running with it",

		"backup --data nowhere copy.db":                 "there is no store in nowhere: name its folder with --data",
		"backup --data altered copy.db":                 "has the wrong checksum",
		"backup --data held copy.db":                    "the store is in use, but the server of held cannot be found",
		"backup --data sound nowhere/copy.db":           "cannot write in nowhere",
		"backup --data sound " + persist.File("text"):   "exists already: choose another name",
		"backup --data sound copy.db spare":             `unknown command or argument "spare"`,
		"restore --data sound":                          "name the backup to restore",
		"restore --data sound missing.db":               "nothing was restored: there is no file missing.db",
		"restore --data sound " + persist.File("empty"): "nothing was restored: " + persist.File("empty") + ": it is damaged",
		"restore --data held " + persist.File("sound"):  "already running with it: stop that first",
		"check --data nowhere":                          "there is no store in nowhere: name its folder with --data",
		"check --data sound missing.db":                 "there is no file missing.db",
		"check --data sound text":                       "text is a folder",
		"check --data altered":                          "has the wrong checksum). " + advice,
		"repair --data nowhere":                         "there is no store in nowhere: name its folder with --data",
		"repair --data held":                            "already running with it: stop that first",
		"repair --data text":                            "nothing was changed: " + persist.File("text") + ": nothing is left of it, and there is no snapshot",
		"check --data held":                             "the store is in use, but the server of held cannot be found",
	} {
		refusals.Go(func() {
			if out, err := runBriefly(t, strings.Fields(line)...); err == nil || !strings.Contains(err.Error(), want) || out != "" {
				t.Errorf("%s: got %v and %q, want an error with %q", line, err, out, want)
			}
		})
	}
	refusals.Wait()
	for dir, data := range stores {
		if files, _ := os.ReadDir(dir); len(files) != 1 || !bytes.Equal(contents(t, persist.File(dir)), data) {
			t.Errorf("the %s store was touched, and its folder holds %v", dir, files)
		}
	}
	if files, _ := os.ReadDir("."); len(files) != len(stores) {
		t.Errorf("something was left behind among %v", files)
	}
}
