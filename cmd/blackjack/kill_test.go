package main

import (
	"context"
	"flag"
	"math/rand/v2"
	"net/http"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

var kills = flag.Int("kills", 3, "how many times to kill the server under load")

const (
	killPlayers = 6
	// killWindow is long enough for several rounds at each table, and far too short to outrun a history.
	killWindow = 200 * time.Millisecond
	// patience ends a life of the server in which a table is stuck.
	patience = time.Minute
)

var killTables = []string{"KXQB", "KXQD", "KXQF", "KXQT"}

func TestNothingThatWasSeenIsLostToAKill(t *testing.T) {
	binary, dir := buildBinary(t), t.TempDir()
	makeClassicTables(t, dir)
	seen := newWitness(t)
	players := make([]*client.Client, killPlayers)
	for i := range players {
		players[i] = &client.Client{}
	}

	for life := 0; life <= *kills && !t.Failed(); life++ {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		url, kill := startBinary(ctx, t, binary, dir)
		for _, player := range players {
			if player.URL = url; life == 0 {
				succeed(t, player.NewDevice(ctx))
			}
		}
		seen.audit(ctx, players)

		last := life == *kills
		var load sync.WaitGroup
		for i, player := range players {
			// Each wallet is at two tables, and no two tables have the same company.
			for _, at := range []int{i, i + 1 + i/len(killTables)} {
				g := gambler{witness: seen, client: player, code: killTables[at%len(killTables)], seat: i, sideBets: at%2 == 1, finishing: last}
				load.Go(func() { g.play(ctx) })
			}
		}
		if last {
			load.Wait()
			seen.audit(ctx, players)
			seen.requireAllFinished()
		} else {
			// Most kills come in full play, and every fifth while the tables are coming back.
			if life%5 != 4 {
				seen.awaitResult(ctx)
			}
			<-time.After(rand.N(killWindow))
		}
		seen.killed.Store(true)
		kill()
		load.Wait()
		seen.killed.Store(false)
		cancel()
		http.DefaultClient.CloseIdleConnections()
	}

	report, err := runBriefly(t, "check", "--data", dir)
	succeed(t, err)
	t.Logf("%d kills, %d results seen with %d side bets, %d deals seen, %d rounds resumed\n%s",
		*kills, len(seen.results), seen.sideBets(), len(seen.deals), len(seen.resumed), report)
	if seen.sideBets() == 0 {
		t.Error("no side bet was settled")
	}
}

// makeClassicTables stands in for the usual tables, so that each start has only one rule set to solve.
// Every other one plays at once, with side bets.
func makeClassicTables(t *testing.T, dir string) {
	t.Helper()
	store, err := persist.Open(dir, persist.Options{})
	succeed(t, err)
	for i, code := range killTables {
		rules := table.Classic()
		if i%2 == 1 {
			rules.Play, rules.SideBets = table.AtOnce, true
		}
		succeed(t, store.SaveTable(persist.Table{
			Code: code, RuleSet: "classic", Rules: rules, Round: 1, Secret: hub.NewSecret(), Used: time.Now(),
		}).Wait())
	}
	succeed(t, store.Close())
}

func startBinary(ctx context.Context, t *testing.T, binary, dir string) (url string, kill func()) {
	t.Helper()
	server := exec.CommandContext(ctx, binary, "--addr", "127.0.0.1:0", "--data", dir)
	var log strings.Builder
	server.Stderr = &log
	stdout, err := server.StdoutPipe()
	succeed(t, err)
	succeed(t, server.Start())
	kill = sync.OnceFunc(func() {
		_ = server.Process.Kill() // Its log tells if it had ended by itself.
		_ = server.Wait()
		if text := log.String(); strings.Contains(text, "level=ERROR") || strings.Contains(text, "panic") || strings.Contains(text, "blackjack:") {
			t.Errorf("the server logged:\n%s", text)
		}
	})
	t.Cleanup(kill)
	return printedURL(t, stdout), kill
}
