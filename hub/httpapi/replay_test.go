package httpapi

import (
	"encoding/json"
	"fmt"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// replayOf asks for a player's seats of a round again, as the link does.
func replayOf(round wire.Round, player string) wire.Replay {
	result := round.Result
	request := wire.Replay{Rules: round.Rules, Seed: result.Seed.String(), Bets: result.Bets, Moves: result.Moves, Pot: result.Pot, Funds: round.Funds}
	for _, seat := range result.Seats {
		request.Seats = append(request.Seats, seat.Seat)
		if seat.Player == player {
			request.Mine = append(request.Mine, seat.Seat)
		}
		if seat.Bot {
			request.Bots = append(request.Bots, seat.Seat)
		}
	}
	return request
}

func (f *fixture) postReplay(request wire.Replay, line ...string) reply {
	f.t.Helper()
	request.Line = line
	body, err := json.Marshal(request)
	f.check(err)
	return f.request("POST /api/replay", string(body), nil)
}

func (f *fixture) try(request wire.Replay, line ...string) (attempt wire.Attempt) {
	f.t.Helper()
	f.decode(f.postReplay(request, line...), &attempt)
	return attempt
}

// lastRound waits for the table's result, which must be the same in the history.
func (f *fixture) lastRound(c *client.Client, conn *client.Conn) wire.Round {
	f.t.Helper()
	shown := f.wait(conn, func(s wire.State) bool { return s.Result != nil }).Result
	var history wire.Rounds
	f.decode(f.request("GET /api/me/rounds", "", bearer(c)), &history)
	if kept := history.Rounds[0].Result; !reflect.DeepEqual(&kept, shown) {
		f.t.Errorf("the history has %+v, and the table showed %+v", kept, shown)
	}
	return history.Rounds[0]
}

func nets(result *wire.Result) (nets []int) {
	for _, seat := range result.Seats {
		nets = append(nets, seat.Net())
	}
	return nets
}

func TestAReplaySharesThePotAsTheTableDid(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	f.moveTo(ada, wire.NewTable{Rules: "jackpot"})
	conn, ben := f.join(ada, "Ada"), f.join(f.newClient(), "Ben")
	f.shoe.Stack("AS AS JS 9C JS JS AS 9D")
	f.do(ben, sit(2), bet(1, 2, 10))
	f.do(conn, sit(1), wire.Command{Type: wire.AddBot}, bet(1, 1, 100), deal(1))
	f.do(ben, deal(1))
	round := f.lastRound(ada, conn)
	botWon := round.Result.Bets[0] * 3 / 2

	request := replayOf(round, conn.State().You.Player)
	attempt, want := f.try(request), []int{botWon, 150 + 501, 15 + 501}
	for name, result := range map[string]*wire.Result{"table": &round.Result, "original": attempt.Original, "replay": attempt.State.Result} {
		if !slices.Equal(nets(result), want) || result.Seats[0].Jackpot {
			t.Errorf("the %s pays %v with %+v, want %v and no jackpot for the bot", name, nets(result), result.Seats[0], want)
		}
	}
	if attempt.State.Pot != 1002 {
		t.Errorf("the replay shows a pot of %d", attempt.State.Pot)
	}

	request.Pot, request.Bots = 0, nil
	if seat := f.try(request).Original.Seats[1]; !seat.Jackpot || seat.Net() != 150 {
		t.Errorf("with no pot named, want a jackpot with no amount: %+v", seat)
	}
}

func TestAReplayOffersAndJudgesWhatThePlayerCouldAfford(t *testing.T) {
	for name, c := range map[string]struct {
		rules, cards string
		bets         []int
		// line is what the player does. At "gift" the host gives them 500.
		line  string
		funds []int
	}{
		"no double":            {"classic", "6H TH 6C 5D TD TC 9S", []int{500, 500}, "hit stand stand", []int{0}},
		"no split":             {"classic", "8H TH 6C 8D 9D TC", []int{500, 400}, "stand stand", []int{100}},
		"no double on a split": {"classic", "8H 6C 8D TC 3S 9S TS", []int{400}, "split hit stand stand", []int{600}},
		"no insurance":         {"classic", "TH TS AC 9D 9S 7C", []int{500, 400}, "stand stand", []int{100}},
		"some insurance":       {"jackpot", "TH TS AC 9D 9S 7C", []int{500, 400}, "insure:100 stand stand", []int{100}},
		"a gift in mid-round":  {"classic", "6H 6S 6C 5D 5S TC 9S 9H", []int{500, 500}, "hit stand gift double", []int{0, 0, 500}},
		"chips to spare":       {"classic", "6H 6C 5D TC 9S", []int{400}, "hit stand", nil},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			ada := f.newPlayer()
			f.moveTo(ada, wire.NewTable{Rules: c.rules})
			conn := f.join(ada, "Ada")
			f.shoe.Stack(c.cards)
			for seat, amount := range c.bets {
				f.do(conn, sit(seat), bet(1, seat, amount))
			}
			f.do(conn, deal(1))
			var line []string
			var asked []wire.You
			for _, move := range strings.Fields(c.line) {
				state := f.wait(conn, func(s wire.State) bool { return s.You.Moves != nil || s.You.Insurance != nil })
				play, _ := table.ParsePlay(move)
				switch {
				case move == "gift":
					f.host("POST /players/"+state.You.Player+"/chips", `{"chips":500}`)
					f.wait(conn, func(s wire.State) bool { return s.You.Balance == 500 })
					continue
				case play.Move.AnswersInsurance():
					f.do(conn, wire.Command{Type: wire.Insure, Round: 1, Seat: state.You.Insurance[0].Seat, Amount: play.Amount})
				default:
					f.play(conn, play.Move)
				}
				line, asked = append(line, move), append(asked, state.You)
			}
			round := f.lastRound(ada, conn)
			request := replayOf(round, conn.State().You.Player)
			if !slices.Equal(request.Funds, c.funds) {
				t.Errorf("the result tells of funds %v, want %v", request.Funds, c.funds)
			}
			if you, watcher := conn.State().You, f.freshState("").You; !slices.Equal(you.Funds, c.funds) || watcher.Funds != nil {
				t.Errorf("the table tells Ada of funds %v, and a watcher of %v", you.Funds, watcher.Funds)
			}
			for i, want := range asked {
				if got := f.try(request, line[:i]...).State.You; !reflect.DeepEqual(got.Moves, want.Moves) || !slices.Equal(got.Insurance, want.Insurance) {
					t.Errorf("after %v the replay offers %+v and %v, want %+v and %v", line[:i], got.Moves, got.Insurance, want.Moves, want.Insurance)
				}
			}
			if got := f.try(request, line...).State.You.Verdict; !reflect.DeepEqual(got, &round.Verdict) {
				t.Errorf("the replay's coach says %+v, and the table's %+v", got, round.Verdict)
			}
		})
	}
}

func TestAReplayRefusesAndNeverModelsAMoveBeyondItsFunds(t *testing.T) {
	f := newFixture(t)
	request := wire.Replay{Rules: "classic", Seed: f.standsOnEleven(f.newClient()).Seed.String(), Bets: []int{100}, Mine: []int{0}, Funds: []int{40}}
	if got := f.postReplay(request, "double"); got.status != 400 || !strings.Contains(got.body, "Doubling needs 60 more chips") {
		t.Errorf("status %d: %s", got.status, got.body)
	}
	if moves := f.try(request, "stand").Original.Moves; !slices.Equal(moves, []string{"hit", "stand"}) {
		t.Errorf("basic strategy played %v", moves)
	}
}

func TestPracticeDealsEveryCellThatAsksForADecision(t *testing.T) {
	f := newFixture(t)
	var strategy wire.Strategy
	f.decode(f.request("GET /api/strategy?rules=classic", "", nil), &strategy)
	delete(strategy.Chart.Hard, "21")
	delete(strategy.Chart.Soft, "21")
	for section, rows := range map[string]map[string]string{"hard": strategy.Chart.Hard, "soft": strategy.Chart.Soft, "pairs": strategy.Chart.Pairs} {
		for row := range rows {
			for _, up := range "23456789TA" {
				cell := fmt.Sprintf("%s %s|%c", section, row, up)
				if got := f.practise(cell); got != cell {
					t.Errorf("asked for %s, and was dealt %s", cell, got)
				}
			}
		}
	}
}

// practise asks for a cell, and names the cell of the first hand to be played.
func (f *fixture) practise(cell string) string {
	f.t.Helper()
	var practice wire.Practice
	f.decode(f.request("GET /api/practice?rules=classic&cell="+url.QueryEscape(cell), "", nil), &practice)
	request := wire.Replay{Rules: "classic", Seed: practice.Seed.String(), Bets: []int{100}, Mine: []int{0}}
	if practice.AllIn {
		request.Funds = []int{0}
	}
	state := f.try(request).State
	if state.You.Insurance != nil {
		state = f.try(request, "decline").State
	}
	rank := func(card table.Card) byte { return "A23456789T"[card.Value()-1] }
	hand, up := state.Seats[0].Hands[0], rank(state.Dealer.Cards[0])
	switch {
	case state.You.Moves.Split.Allowed:
		return fmt.Sprintf("pairs %c|%c", rank(hand.Cards[0]), up)
	case hand.Soft:
		return fmt.Sprintf("soft %d|%c", hand.Total, up)
	}
	return fmt.Sprintf("hard %d|%c", hand.Total, up)
}
