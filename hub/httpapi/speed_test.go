package httpapi

import (
	"math"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

var speedHouse = map[string]string{"play": "at_once", "side_bets": "true", "jackpot": "true"}

func sideBet(seat int, kind table.StakeKind, amount int) wire.Command {
	return wire.Command{Type: wire.SideBet, Round: 1, Seat: seat, Kind: kind, Amount: amount}
}

func TestASpeedRoundReachesTheRecordTheCSVAndItsReplay(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	speed := f.playNow(ada)
	f.equal("where Play now leads", []any{speed.Name, speed.Rules, speed.House}, []any{"Speed", "classic", speedHouse})
	f.code = speed.Code
	conn := f.join(ada, "Ada")
	f.shoe.Stack("9H 5S 8H 9H 6S TC 2C TD")
	f.do(conn, sit(4), bet(1, 3, 100), bet(1, 4, 50), sideBet(3, table.OnPair, 10), sideBet(4, table.OnTrio, 50), deal(1))
	asked := conn.State().You.Decisions
	f.do(conn,
		wire.Command{Type: wire.Move, Decision: asked[1].Decision, Move: table.Double},
		wire.Command{Type: wire.Move, Decision: asked[0].Decision, Move: table.Stand})
	f.restart(ada)

	rounds, err := ada.Rounds(f.ctx)
	f.check(err)
	result := rounds[0].Result
	f.equal("the moves", result.Moves, []string{"stand", "double"})
	// The edges are 0.4135% on the bets, 6.1093% on the pair and 4.621% on the trio.
	if me := f.me(ada); me.Balance != 1300 || me.Wins != 1 || me.Losses != 0 || me.Mistakes != 1 || math.Abs(me.EdgeCost-3.5417) > 1e-3 {
		t.Errorf("me = %+v", me)
	}
	rows := f.csvRows("GET /api/me/rounds.csv", bearer(ada))
	var lines []string
	for _, row := range rows {
		lines = append(lines, strings.Join([]string{row[4], row[9], row[12], row[17]}, " "))
	}
	f.equal("the CSV", lines, []string{"seat outcome net hit", "4 push 0 ", "4 pair 250 perfect_pair", "5 win 100 ", "5 trio -50 "})

	replay := func(side, line string) reply {
		return f.request("POST /api/replay", `{"rules":"classic","house":{"play":"at_once","side_bets":true},"seed":"`+result.Seed.String()+
			`","bets":[100,50],"seats":[3,4],"mine":[3,4],"moves":["stand","double"],"side":[`+side+`],"line":[`+line+`]}`, nil)
	}
	var waiting, over wire.Attempt
	f.decode(replay(`"3:pair:10","4:trio:50"`, ""), &waiting)
	f.equal("the decisions in a replay", len(waiting.State.You.Decisions), 1)
	f.decode(replay(`"3:pair:10","4:trio:50"`, `"hit","stand","double"`), &over)
	f.equal("the original", over.Original.Stakes, result.Stakes)
	f.equal("the second seat after the first has drawn", over.State.Result.Seats[1].SeatResult, result.Seats[1].SeatResult)
	f.equal("a side bet above its bet", replay(`"4:trio:60"`, "").code(), wire.BadReplay)
}

func TestOnlyRulesWithSideBetsHaveTheirOdds(t *testing.T) {
	f := newFixture(t)
	var plain, speed wire.Strategy
	f.decode(f.request("GET /api/strategy?rules=classic", "", nil), &plain)
	f.decode(f.request("GET /api/strategy?rules=classic&rule=side_bets=true&rule=play=at_once", "", nil), &speed)
	f.equal("the odds", []any{len(plain.SideBets), len(speed.SideBets), speed.EdgePercent}, []any{0, 2, plain.EdgePercent})
	f.equal("the best trio", speed.SideBets[1].Lines[0], table.PayLine{Hit: table.SuitedTrips, Pays: 100})
	f.answers("POST /api/tables", `{"house":{"play":"at_once","decks":2}}`, bearer(f.newClient()), wire.BadRules)
}
