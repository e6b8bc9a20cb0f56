package main

import (
	"io"
	"strings"
	"testing"
)

// jackpotSeed deals a lone seat AS JS, and the dealer QC AS.
const jackpotSeed = "000000000000000000000000000007d7"

func TestReplayPaysThePotThatItIsGiven(t *testing.T) {
	for flags, want := range map[string]string{
		"":                    "Seat 0 AS JS 21 push and jackpot 100 100 +0 Dealer",
		"--pot 1,002":         "Seat 0 AS JS 21 push 100 100 +0 Seat 0 jackpot 0 1002 +1002 Dealer",
		"--pot 1002 --json":   `"jackpot":true,"jackpot_chips":1002`,
		"--pot 1002 --bots 0": "Seat 0 AS JS 21 push 100 100 +0 Dealer",
	} {
		out, err := runBriefly(t, strings.Fields("replay --bets 100 --seed "+jackpotSeed+" "+flags)...)
		if err != nil || !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
			t.Errorf("%q: got %v and\n%s\nwant %s", flags, err, out, want)
		}
	}
}

func TestReplayPaysSideBets(t *testing.T) {
	for flags, want := range map[string]string{
		"--side 0:trio:20 --side 0:pair:10":                                                       "Seat 0 pair 10 0 -10 Seat 0 trio 20 0 -20 Dealer",
		"--side ０：Ｐａｉｒ：１０,0:trio:20. --rule side_bets=true":                                       "Seat 0 pair 10 0 -10 Seat 0 trio 20 0 -20 Dealer",
		"--side 0:pair:10 --json":                                                                 `"side_bets":[{"kind":"pair","stake":10,"returned":0,"net":-10}]`,
		"--side 0:pair:10 --bets 100,10 --side 1:trio:10 --moves stand,stand --rule play=at_once": "Seat 0 pair: perfect_pair 10 260 +250",
	} {
		out, err := runBriefly(t, strings.Fields("replay --bets 100 --seed "+jackpotSeed+" "+flags)...)
		if err != nil || !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
			t.Errorf("%q: got %v and\n%s\nwant %s", flags, err, out, want)
		}
	}
}

func TestReplayNamesTheCauseOfARefusal(t *testing.T) {
	for flags, want := range map[string]string{
		zeroSeed + " --pot big":                                            `--pot: "big"`,
		zeroSeed + " --pot -1":                                             "a pot cannot be -1",
		zeroSeed + " --bots 1":                                             "--bots: seat 1 has no bet",
		zeroSeed + " --side 0:pair:110":                                    "cannot be above the seat's own bet of 100",
		zeroSeed + " --side 0:royal:10":                                    "no side bet of that kind",
		zeroSeed + " --side 1:pair:10":                                     "on a seat that has no bet",
		zeroSeed + " --side pair":                                          "write SEAT:KIND:AMOUNT",
		zeroSeed + " --side 0:pair:10 --rule side_bets=false":              "This table has no side bets",
		zeroSeed + " --rule play=at_once --rule decks=2":                   "play=at_once needs 4 decks or more",
		zeroSeed + " --gone 0123":                                          "--gone: gone cannot have 4 digits: use 52",
		zeroSeed + " --gone " + strings.Repeat("7", 52):                    "--gone: gone has 7 copies of AS, and decks is 6: use digits from 0 to 6",
		zeroSeed + " --rule cut=90":                                        `cut cannot be "90": use a percent from 25 to 80`,
		zeroSeed + "0":                                                     "a seed is 32 hex digits",
		"--seed http://party.test/replay?rule=decks=2&seed=" + jackpotSeed: "that is a replay's link",
	} {
		if _, err := runBriefly(t, strings.Fields("replay --bets 100 "+flags)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %s", flags, err, want)
		}
	}
}

func TestReplayTakesValuesAsTheyArePasted(t *testing.T) {
	replay := func(seed, bets, moves string) string {
		out, err := runBriefly(t, "replay", "--rules", "classic", "--seed", seed, "--bets", bets, "--moves", moves)
		if err != nil {
			t.Errorf("%q, %q, %q: %v", seed, bets, moves, err)
		}
		return out
	}
	half := strings.Repeat("0", 16)
	want := replay(half+half, "100,50", "stand,stand")
	for _, pasted := range [][3]string{
		{"Seed " + half + half + ".", "100, 50.", "Stand, stand."},
		{`"` + half + "\r\n" + half + `",`, "[100,50]", `["stand","stand"]`},
		{strings.Repeat("０", 32), "１００，５０", "ｓｔａｎｄ，ｓｔａｎｄ"},
	} {
		if got := replay(pasted[0], pasted[1], pasted[2]); got != want {
			t.Errorf("%q gives\n%s", pasted, got)
		}
	}
}

func TestReplayDealsWhatIsLeft(t *testing.T) {
	const gone = "1110111011101110111011101110111011101110111011101110"
	const seed, want = "0123456789abcdef0123456789abcdef", "Seat 0 9C QS 19 win 10 20 +10 Dealer AC 6D 17"
	for _, pasted := range []string{gone, `"` + gone + `",`, "gone " + gone[:26] + " " + gone[26:] + ".", strings.NewReplacer("0", "０", "1", "１").Replace(gone)} {
		out, err := runBriefly(t, "replay", "--rules", "classic", "--rule", "decks=1", "--seed", seed, "--bets", "10", "--gone", pasted, "--moves", "decline,stand")
		if err != nil || !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
			t.Errorf("%q: got %v and\n%s", pasted, err, out)
		}
	}
}

func TestReplaySaysWhichPaceAndShoeItAssumes(t *testing.T) {
	for warning, cases := range map[string]map[string]bool{
		"Dealing in turn":      {"": true, " --rule play=at_once": false, " --rule play=in_turn": false},
		"Dealing from 6 decks": {"": true, " --rule surrender=true": true, " --rule decks=6": false},
	} {
		for flags, warned := range cases {
			var stderr strings.Builder
			err := run(t.Context(), strings.Fields("blackjack replay --bets 100 --seed "+jackpotSeed+flags), io.Discard, &stderr)
			if err != nil || strings.Contains(stderr.String(), warning) != warned {
				t.Errorf("%q with %q: got %v and %q", warning, flags, err, &stderr)
			}
		}
	}
}
