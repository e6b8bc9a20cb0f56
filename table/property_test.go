package table_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
)

const propertyRounds = 800

var handMoves = []table.Move{table.Hit, table.Stand, table.Double, table.Split, table.Surrender}

// game is one round of random play, by players whose chips often run short.
type game struct {
	*testing.T
	random *rand.Rand
	record table.Record
	cards  []table.Card
	shoe   *tabletest.Stacked
	round  *table.Round
	funds  map[string]int
}

// forRandomRounds plays seeded rounds at both rule sets, at random house rules, and at once with side bets. It calls beforePlay
// whenever a round waits, and atEnd once it is over.
func forRandomRounds(t *testing.T, beforePlay, atEnd func(*game)) {
	for _, name := range append(table.RuleSets(), "house rules", "at once") {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(propertyRounds) {
				var rules table.Rules
				switch name {
				case "house rules":
					rules = tabletest.RandomRules(seed)
				case "at once":
					rules = speedRules(seed)
				default:
					rules = withHouse(t, name, "")
				}
				g := newGame(t, rules, seed)
				for !g.round.Over() {
					beforePlay(g)
					g.playAtRandom()
				}
				atEnd(g)
				if t.Failed() {
					t.Fatalf("failed with seed %d", seed)
				}
			}
		})
	}
}

func speedRules(seed uint64) table.Rules {
	rules := tabletest.RandomRules(seed)
	rules.Play, rules.SideBets, rules.Decks = table.AtOnce, true, max(4, rules.Decks)
	return rules
}

func newGame(t *testing.T, rules table.Rules, seed uint64) *game {
	g := &game{T: t, random: rand.New(rand.NewPCG(seed, 1)), funds: map[string]int{}}
	g.record = table.Record{Rules: rules, Pot: table.StartingPot + g.random.IntN(500)}
	for _, seat := range g.random.Perm(table.Seats)[:1+g.random.IntN(table.Seats)] {
		player := string(rune('a' + seat/table.SeatsPerPlayer))
		g.funds[player] = g.random.IntN(2 * rules.MaxBet)
		g.record.Bets = append(g.record.Bets, table.Bet{Seat: seat, Player: player, Amount: rules.MinBet + 10*g.random.IntN((rules.MaxBet-rules.MinBet)/10+1)})
	}
	for i, bet := range g.record.Bets {
		if rules.SideBets {
			g.record.Bets[i].Side = table.SideBets{Pair: bet.Amount * g.random.IntN(2), Trio: 10 * g.random.IntN(2)}
		}
	}
	// Half the shoes hold few kinds of card, so that splits, insurance and jackpots are common.
	rich := tabletest.Cards("AS JS 8H 8D 2C 3C")
	for range 800 {
		card := table.Card(g.random.IntN(table.DeckSize))
		if seed%2 == 0 {
			card = rich[g.random.IntN(len(rich))]
		}
		g.cards = append(g.cards, card)
	}
	g.round, g.shoe = g.replayWith(g.cards)
	return g
}

func (g *game) replayWith(cards []table.Card) (*table.Round, *tabletest.Stacked) {
	shoe := &tabletest.Stacked{Cards: cards}
	round, err := g.record.Replay(func(table.Seed, int) table.Shoe { return shoe })
	if err != nil {
		g.Fatal(err)
	}
	return round, shoe
}

// candidates lists plays for every seat, legal or not.
func (g *game) candidates() (plays []table.Play) {
	for _, bet := range g.record.Bets {
		funds := g.funds[bet.Player]
		for _, move := range append(slices.Clone(handMoves), table.Decline, "fold") {
			plays = append(plays, table.Play{Seat: bet.Seat, Move: move, Funds: funds})
		}
		for _, amount := range []int{-1, 0, 1, bet.Amount / 2, bet.Amount/2 + 1, funds, funds + 1} {
			plays = append(plays, table.Play{Seat: bet.Seat, Move: table.Insure, Amount: amount, Funds: funds})
		}
	}
	return plays
}

func (g *game) offered(play table.Play) bool {
	switch play.Move {
	case table.Insure:
		offer, ok := g.round.Offer(play.Seat, play.Funds)
		return ok && play.Amount >= offer.Min && play.Amount <= offer.Max
	case table.Decline:
		view, _ := g.round.Seat(play.Seat)
		return view.Insuring
	default:
		o, _ := g.round.Options(play.Seat, play.Funds)
		i := slices.Index(handMoves, play.Move)
		return i >= 0 && []table.Option{o.Hit, o.Stand, o.Double, o.Split, o.Surrender}[i].Allowed
	}
}

func (g *game) playAtRandom() {
	open := slices.DeleteFunc(g.candidates(), func(play table.Play) bool { return !g.offered(play) })
	play := open[g.random.IntN(len(open))]
	if err := g.round.Apply(play); err != nil {
		g.Fatalf("%v was offered, then refused: %v", play, err)
	}
	g.record.Plays = g.round.Plays()
	bet := g.record.Bets[slices.IndexFunc(g.record.Bets, func(b table.Bet) bool { return b.Seat == play.Seat })]
	g.funds[bet.Player] -= play.Cost(bet.Amount)
}

// everythingShown gathers all that a round will tell anyone.
func everythingShown(round *table.Round) []any {
	seat, hand, _ := round.Turn()
	shown := []any{round.Phase(), round.Dealer(), round.Pot(), round.Result(), seat, hand}
	for seat := range table.Seats {
		view, _ := round.Seat(seat)
		options, _ := round.Options(seat, 1000)
		offer, _ := round.Offer(seat, 1000)
		upcoming, _ := round.Upcoming(seat, 1000)
		shown = append(shown, view, options, upcoming, offer, round.Awaits(seat))
	}
	return shown
}

func TestChipsAddUp(t *testing.T) {
	forRandomRounds(t, func(*game) {}, func(g *game) {
		result := g.round.Result()
		staked, jackpots := map[string]int{}, 0
		for i, seat := range result.Seats {
			var payments []table.Payment
			for _, hand := range seat.Hands {
				payments = append(payments, hand.Payment)
				blackjack := map[table.Payout]int{"3:2": 25, "6:5": 22}[g.record.Rules.BlackjackPays]
				tenths := map[table.Outcome]int{"blackjack": blackjack, "win": 20, "push": 10, "surrender": 5}[hand.Outcome]
				if hand.Returned*10 != hand.Stake*tenths {
					g.Errorf("wrong payment: %+v", hand)
				}
			}
			if seat.Insurance != nil {
				payments = append(payments, *seat.Insurance)
			}
			for _, side := range seat.SideBets {
				payments = append(payments, side.Payment)
			}
			net := seat.JackpotChips
			for _, payment := range payments {
				staked[g.record.Bets[i].Player] += payment.Stake
				net += payment.Returned - payment.Stake
			}
			if net != seat.Net() {
				g.Errorf("net is %d, but the payments come to %d", seat.Net(), net)
			}
			jackpots += seat.JackpotChips
		}
		for player, chips := range staked {
			if chips != g.record.Staked(player) || g.funds[player] < 0 {
				g.Errorf("%s settles %d, staked %d, has %d", player, chips, g.record.Staked(player), g.funds[player])
			}
		}
		fed := g.record.Pot
		if g.record.Rules.Jackpot {
			fed += len(g.record.Bets)
		}
		if jackpots > 0 {
			fed += table.StartingPot
		}
		if jackpots+result.NextPot != fed {
			g.Errorf("the pot took %d, paid %d and holds %d", fed, jackpots, result.NextPot)
		}
	})
}

func TestAMoveIsAcceptedExactlyWhenOffered(t *testing.T) {
	refusesTheRest := func(g *game) {
		before := everythingShown(g.round)
		for _, play := range g.candidates() {
			if g.offered(play) {
				if err := g.round.Check(play); err != nil {
					g.Errorf("%+v is offered but refused: %v", play, err)
				}
			} else if g.round.Apply(play) == nil {
				g.Fatalf("%+v was accepted but not offered", play)
			}
		}
		if !reflect.DeepEqual(before, everythingShown(g.round)) {
			g.Error("a refused play changed the round")
		}
	}
	forRandomRounds(t, refusesTheRest, refusesTheRest)
}

// dealt reports whether that card of the shoe lies on the felt of a round in play.
func (g *game) dealt(card int) bool {
	if g.record.Rules.Play == table.InTurn {
		return card < len(g.cards)-len(g.shoe.Cards)
	}
	piles, taken := len(g.record.Bets)+1, 2
	if pile := card % piles; pile < len(g.record.Bets) {
		view, _ := g.round.Seat(g.record.Bets[pile].Seat)
		taken = 0
		for _, hand := range view.Hands {
			taken += len(hand.Cards)
		}
	}
	return card/piles < taken
}

func TestNoViewChangesWithUnseenCards(t *testing.T) {
	forRandomRounds(t, func(g *game) {
		other := slices.Clone(g.cards)
		for i := range other {
			if !g.dealt(i) {
				other[i] = table.Card(g.random.IntN(table.DeckSize))
			}
		}
		// That a dealer who has looked holds no blackjack is public, so keep it true.
		up, hole := other[len(g.record.Bets)], table.Card(g.random.IntN(table.DeckSize))
		looked := g.round.Phase() == table.Playing && g.record.Rules.Looks(up.Value())
		if !looked || up.Value()+hole.Value() != 11 {
			other[2*len(g.record.Bets)+1] = hole
		}
		if twin, _ := g.replayWith(other); !reflect.DeepEqual(everythingShown(g.round), everythingShown(twin)) {
			g.Errorf("views differ:\n%v\n%v", everythingShown(g.round), everythingShown(twin))
		}
	}, func(*game) {})
}

func TestARecordAndItsMovesGiveTheSameRound(t *testing.T) {
	forRandomRounds(t, func(*game) {}, func(g *game) {
		want := g.round.Result()
		text, _ := json.Marshal(g.record)
		g.record = table.Record{}
		if err := json.Unmarshal(text, &g.record); err != nil {
			g.Fatal(err)
		}
		if again, _ := g.replayWith(g.cards); !reflect.DeepEqual(again.Result(), want) {
			g.Errorf("the record gives %+v, want %+v", again.Result(), want)
		}
		scripted, err := table.DealDry(g.record.Rules, &tabletest.Stacked{Cards: g.cards}, g.record.Bets)
		if err == nil {
			err = scripted.SayAll(g.record.Moves())
		}
		if err != nil {
			g.Fatal(err)
		}
		for i, seat := range scripted.Result().Seats {
			if seat.JackpotChips = want.Seats[i].JackpotChips; !reflect.DeepEqual(seat, want.Seats[i]) {
				g.Errorf("the moves give %+v, want %+v", seat, want.Seats[i])
			}
		}
	})
}

func TestUpcomingMovesAreThoseOfTheTurnWhenItComes(t *testing.T) {
	foretold := map[int]table.Options{}
	forRandomRounds(t, func(g *game) {
		for seat := range table.Seats {
			if options, waiting := g.round.Upcoming(seat, 100); waiting {
				foretold[seat] = options
			} else if options, turn := g.round.Options(seat, 100); turn {
				if want, told := foretold[seat]; told && options != want {
					g.Errorf("seat %d was told %+v and has %+v", seat, want, options)
				}
				delete(foretold, seat)
			}
		}
	}, func(g *game) {
		if len(foretold) > 0 && g.round.Dealer().Total != 21 {
			g.Errorf("turns that never came: %+v", foretold)
		}
		clear(foretold)
	})
}
