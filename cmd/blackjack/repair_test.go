package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/persist"
)

func TestRepairBringsBackAnEmptiedStoreAndNamesItsPlayers(t *testing.T) {
	dir := t.TempDir()
	url, stop := serveIn(t, dir)
	player, err := client.New(t.Context(), url)
	succeed(t, err)
	playRound(t, player)
	then := readMe(t.Context(), t, player)
	stop()
	wantOutput(t, " is sound, so there was nothing to repair.", "repair", "--data", dir)
	succeed(t, os.Truncate(persist.File(dir), 0))
	wantOutput(t, "("+then.Player+"): The record is back from its latest copy", "repair", "--data", dir)
	player.URL, _ = serveIn(t, dir)
	if now := readMe(t.Context(), t, player); now.Rounds != 1 || now.Balance != then.Balance {
		t.Errorf("repaired %+v, want %+v", now, then)
	}
}

func TestEachPlayerHasOneLineOfPlainText(t *testing.T) {
	got := describeLosses([]persist.Loss{
		{Player: "a", Name: "Ada\x1b[2J\n", What: "One."}, {What: "For all."}, {Player: "b", What: "Two."}, {Player: "a", What: "Three."},
	})
	if _, lines, _ := strings.Cut(got, "\n"); lines != "  Ada [2J  (a): One. Three.\n  "+lobby.ShownName("", "b")+" (b): Two.\nFor all.\n" {
		t.Errorf("got %q", got)
	}
}

func TestOfManyPlayersOnlyThoseWhoseChipsAreInDoubtAreListed(t *testing.T) {
	losses := []persist.Loss{{Player: "a", Name: "Ada", What: "Minor.", Minor: true}, {Player: "a", What: "Grave."}}
	for i := range mostPlayersListed {
		losses = append(losses, persist.Loss{Player: strconv.Itoa(i), What: "Minor.", Minor: true})
	}
	lines := strings.Split(strings.TrimSpace(describeLosses(losses)), "\n")
	if len(lines) != 3 || lines[1] != "  Ada (a): Minor. Grave." || !strings.HasSuffix(lines[2], "history: 20.") {
		t.Errorf("got %q", lines)
	}
}

func TestCommandsReachTheServerWhateverHasBefallenItsFiles(t *testing.T) {
	dir, other := t.TempDir(), t.TempDir()
	makeClassicTables(t, other)
	url, _ := serveIn(t, dir)
	player, err := client.New(t.Context(), url)
	succeed(t, err)
	playRound(t, player)

	succeed(t, os.WriteFile(runningFile(other), contents(t, runningFile(dir)), 0o600))
	wantOutput(t, "Players: 0.", "check", "--data", other)

	succeed(t, os.Truncate(runningFile(dir), 0)) // As a full disk leaves it.
	wantOutput(t, "ok", "health", "--data", dir)

	succeed(t, os.Rename(persist.File(other), persist.File(dir)))
	wantOutput(t, "Players: 1.", "backup", "--data", dir, filepath.Join(other, "backup.db"))
	wantOutput(t, "What the server holds is sound.\nPlayers: 1.", "check", "--data", dir)
	if _, err := runToTheEnd(t, "health", "--data", dir); err == nil || !strings.Contains(err.Error(), "no longer the server's own") {
		t.Errorf("the health of a server whose store was replaced: %v", err)
	}
}

func TestABackupOfARunningServersDamagedStoreNamesRepair(t *testing.T) {
	dir := t.TempDir()
	serveIn(t, dir)
	file, err := os.OpenFile(persist.File(dir), os.O_WRONLY, 0)
	succeed(t, err)
	defer file.Close()
	for at, store := 0, contents(t, persist.File(dir)); at < len(store); at++ {
		if bytes.HasPrefix(store[at:], []byte("host_key")) {
			_, err = file.WriteAt([]byte("H"), int64(at))
			succeed(t, err)
		}
	}
	if _, err := runToTheEnd(t, "backup", "--data", dir, filepath.Join(t.TempDir(), "backup.db")); err == nil || !strings.Contains(err.Error(), "run blackjack repair") {
		t.Errorf("got %v", err)
	}
}
