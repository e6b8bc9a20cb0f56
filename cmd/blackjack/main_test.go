package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
)

// zeroSeed deals 5D JD 6S KD 7D TD 9S from six decks.
const zeroSeed = " --seed 00000000000000000000000000000000"

func TestOutput(t *testing.T) {
	for line, want := range map[string]string{
		"version": "blackjack " + version() + "\n",
		"replay --rules classic --bets 100,50 --moves stand,stand" + zeroSeed: "" +
			"        Cards     Total  Outcome  Stake  Returned  Net\n" +
			"Seat 0  5D KD     15     win      100    200       +100\n" +
			"Seat 1  JD 7D     17     win      50     100       +50\n" +
			"Dealer  6S TD 9S  25\n",
		"replay --rules classic --bets 100 --moves double --json" + zeroSeed: `{"dealer":{"cards":["JD","KD"],"total":20},` +
			`"seats":[{"hands":[{"cards":["5D","6S","7D"],"total":18,"outcome":"lose","stake":200,"returned":0,"net":-200}]}]}` + "\n",
		"replay --rule surrender=true --rule max_bet=1000 --bets 1000 --moves surrender --json" + zeroSeed: `{"dealer":{"cards":["JD","KD"],"total":20},` +
			`"seats":[{"hands":[{"cards":["5D","6S"],"total":11,"outcome":"surrender","stake":1000,"returned":500,"net":-500}]}]}` + "\n",
	} {
		if got, err := runBriefly(t, strings.Fields(line)...); got != want || err != nil {
			t.Errorf("%s: got %v and\n%s\nwant\n%s", line, err, got, want)
		}
	}
}

func TestErrorsNameTheCauseAndPrintNoResult(t *testing.T) {
	for line, want := range map[string]string{
		"replay --bets 100":                               `"seed"`,
		"replay --bets 100 --seed abc":                    "--seed: a seed is 32 hex digits",
		"replay --bets ten" + zeroSeed:                    `--bets: "ten"`,
		"replay --bets 15" + zeroSeed:                     "multiple of 10",
		"replay --bets 100 --moves hit" + zeroSeed:        "move 2 is missing",
		"replay --bets 100 --moves double,hit" + zeroSeed: "move 2 (hit) is spare",
		"replay --bets 100 --moves stand" + zeroSeed:      "cannot stand under 12",
		"replay --bets 100 --moves fold" + zeroSeed:       `"fold" is not a move`,
		"replay --bets 100 --moves hit stand" + zeroSeed:  `unknown command or argument "stand"`,
		"replay --bets 100 --rules poker" + zeroSeed:      "classic or jackpot",
		"replay --bets 100 --rule decks" + zeroSeed:       "key=value",
		"replay --bets 100 --rule decks=9" + zeroSeed:     "1 to 8",
		"help poker": "poker",
	} {
		if out, err := runBriefly(t, strings.Fields(line)...); err == nil || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("%s: got %v and %q, want an error with %s", line, err, out, want)
		}
	}
}

func TestAServerThatCannotStartLeavesNoData(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	const free = "--addr 127.0.0.1:0 --data DIR"
	for line, want := range map[string]string{
		free + " serv":                                     `unknown command or argument "serv"`,
		free + " --advertise eth0":                         "--advertise: no guest can reach",
		free + " --turn-time 0s":                           "more than 0",
		"serve " + free + " --bet-time 15":                 "bet-time",
		"serve " + free + zeroSeed:                         "not defined: -seed",
		"--verbose serve " + free:                          "put --verbose after serve",
		"serve --data DIR --addr " + taken.Addr().String(): "choose another address with --addr",
	} {
		dir, args := t.TempDir(), strings.Fields(line)
		for i := range args {
			args[i] = strings.Replace(args[i], "DIR", dir, 1)
		}
		out, err := runBriefly(t, args...)
		if left, _ := os.ReadDir(dir); err == nil || !strings.Contains(err.Error(), want) || out != "" || len(left) > 0 {
			t.Errorf("%s: got %v, %q and files %v, want an error with %s", line, err, out, left, want)
		}
	}
}

func TestServePrintsAnAddressThatWorksAndStopsCleanly(t *testing.T) {
	dir := t.TempDir()
	// Both forms share a folder, so the second starts only if the first let go of it.
	for _, command := range [][]string{{"blackjack"}, {"blackjack", "serve"}} {
		ctx, cancel := context.WithCancel(t.Context())
		printed, stdout := io.Pipe()
		var log strings.Builder
		var running sync.WaitGroup
		running.Go(func() {
			defer stdout.Close()
			if err := run(ctx, append(command, "--addr", "127.0.0.1:0", "--data", dir, "--bet-time", "1h"), stdout, &log); err != nil {
				t.Errorf("%s: %v", command, err)
			}
		})
		lines := bufio.NewReader(printed)
		line, _ := lines.ReadString('\n')
		var rest strings.Builder
		running.Go(func() { _, _ = io.Copy(&rest, lines) })
		clock, err := bettingClock(ctx, strings.TrimSpace(strings.TrimPrefix(line, "Blackjack is open at ")))
		if err != nil || clock != 3_600_000 {
			t.Errorf("%s printed %q, and has a betting clock of %d ms, %v", command, line, clock, err)
		}
		http.DefaultClient.CloseIdleConnections()
		cancel()
		running.Wait()
		_, key, _ := strings.Cut(rest.String(), "/host#")
		if key, _, _ = strings.Cut(key, "\n"); key == "" || strings.Contains(log.String(), key) {
			t.Errorf("%s must print the host key and not log it:\n%s\n%s", command, &rest, &log)
		}
		if text := log.String(); !strings.Contains(text, "msg=started") || !strings.Contains(text, "msg=stopped") || strings.Contains(text, "DEBUG") {
			t.Errorf("%s logged:\n%s", command, text)
		}
	}
}

// bettingClock seats two players at a new table, and has the second ask for cards.
func bettingClock(ctx context.Context, url string) (ms int, err error) {
	var made wire.Table
	var state wire.State
	for _, commands := range [][]wire.Command{
		{{Type: wire.Sit, Seat: 1}},
		{{Type: wire.Sit}, {Type: wire.Bet, Round: 1, Amount: 10}, {Type: wire.Deal, Round: 1}},
	} {
		c, err := client.New(ctx, url)
		if err == nil && made.Code == "" {
			made, err = c.CreateTable(ctx, wire.NewTable{})
		}
		if err != nil {
			return 0, err
		}
		conn, err := c.Join(ctx, made.Code, "")
		if err != nil {
			return 0, err
		}
		defer conn.Close()
		for _, command := range commands {
			if state, err = conn.Do(ctx, command); err != nil {
				return 0, err
			}
		}
	}
	return state.ClockMS, nil
}

func TestTheBinaryCannotStackAShoe(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	if deps := string(out); !strings.Contains(deps, "/blackjack/table\n") || strings.Contains(deps, "/table/tabletest") {
		t.Errorf("want table and not table/tabletest among:\n%s", deps)
	}
}
