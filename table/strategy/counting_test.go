package strategy

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
)

// everyOrder lists each order of some cards once, going by their values alone.
func everyOrder(cards []table.Card) (orders [][]table.Card) {
	if len(cards) == 0 {
		return [][]table.Card{nil}
	}
	for i, card := range cards {
		if slices.IndexFunc(cards, func(other table.Card) bool { return other.Value() == card.Value() }) == i {
			for _, rest := range everyOrder(slices.Delete(slices.Clone(cards), i, i+1)) {
				orders = append(orders, append(rest, card))
			}
		}
	}
	return orders
}

// playedOut knows nothing of the solver: it plays one deal on the engine, with the cards unseen in any order.
type playedOut struct {
	*testing.T
	rules table.Rules
	top   []table.Card // player, up card, player
}

const playedOutBet = 10

// after has no cards beyond the order, so a shoe that is too small for the test panics.
func (p playedOut) after(order []table.Card, moves []table.Move) *table.Round {
	round, err := table.DealDry(p.rules, &tabletest.Stacked{Cards: slices.Concat(p.top, order)}, []table.Bet{{Amount: playedOutBet}})
	if err == nil && round.Phase() == table.Insurance {
		err = round.Say("decline")
	}
	for _, m := range moves {
		if err == nil {
			err = round.Say(string(m))
		}
	}
	if err != nil {
		p.Fatal(err)
	}
	return round
}

// won sums the bets won over those orders by these moves and then the best ones, for a player who sees only their own cards.
func (p playedOut) won(orders [][]table.Card, moves ...table.Move) (bets float64) {
	undecided := map[hand][][]table.Card{}
	for _, order := range orders {
		if round := p.after(order, moves); round.Over() {
			bets += float64(round.Result().Seats[0].Net()) / playedOutBet
		} else {
			seat, _ := round.Seat(0)
			h := handOf(seat.Hands[0].Cards)
			undecided[h] = append(undecided[h], order)
		}
	}
	for h, alike := range undecided {
		best := p.won(alike, append(slices.Clip(moves), table.Hit)...)
		if p.rules.MayStand(h.count()) {
			best = max(best, p.won(alike, append(slices.Clip(moves), table.Stand)...))
		}
		bets += best
	}
	return bets
}

// wonBySplitting splits into up to that many hands, and plays each by the policy.
func (p playedOut) wonBySplitting(orders [][]table.Card, limit int, choose policy) (bets float64) {
	p.rules.MaxHands = limit
	for _, order := range orders {
		round := p.after(order, nil)
		for !round.Over() {
			options, _ := round.Options(0, table.Unlimited)
			seat, _ := round.Seat(0)
			at, _ := round.Acting(0)
			m := split
			if !options.Split.Allowed {
				m = choose(handOf(seat.Hands[at].Cards), openIn(options))
			}
			if err := round.Say(string(tableMoves[m])); err != nil {
				p.Fatal(err)
			}
		}
		bets += float64(round.Result().Seats[0].Net()) / playedOutBet
	}
	return bets
}

// leaving is the record of Ada's bet of 100 from a shoe that holds just these cards.
func leaving(t testing.TB, rules table.Rules, cards []table.Card, moves string) table.Record {
	record := recordOf(t, rules, 900, moves)
	for card := range record.Gone {
		record.Gone[card] = uint8(rules.Decks)
	}
	for _, card := range cards {
		record.Gone[card]--
	}
	return record
}

func TestExactValuesEqualThoseOfEveryOrder(t *testing.T) {
	for _, c := range []struct{ rules, top, unseen string }{
		{"classic surrender=true", "TS TH 6D", "AS 4S 5S 5H 9S TS KS"},
		{"classic hit_soft_17=true", "AS 6H 3D", "AH 2S 3S 7S 9S TS KS"},
		{"classic surrender=true", "7S AH 5D", "2S 4S 6S 8S 9S TS KS"},
		{"jackpot surrender=true", "5S TH 4D", "AS 2S 6S 7S 9S TS KS"},
		{"jackpot peek=none", "AS AH 7D", "AD 3S 4S 6S 9S TS KS"},
		{"classic max_hands=4", "8S TH 8D", "AS 3S 8H 8C 9S 9H TS TD KS KD QS"},
		{"classic resplit_aces=true max_hands=4", "AS 6H AD", "AH AC 5S 9S 9H TS TD KS KD"},
		{"classic max_hands=4", "TS 9H KD", "TH TD TC JS JH JD QS"},
	} {
		t.Run(c.rules+" "+c.top, func(t *testing.T) {
			t.Parallel()
			p, unseen := playedOut{t, rulesOf(t, c.rules), tabletest.Cards(c.top)}, tabletest.Cards(c.unseen)
			orders := slices.DeleteFunc(everyOrder(unseen), func(order []table.Card) bool { return p.after(order, nil).Over() })
			round := p.after(orders[0], nil)
			options, _ := round.Options(0, table.Unlimited)
			o, h, up := openIn(options), two(p.top[0].Value(), p.top[2].Value()), p.top[1].Value()
			left, ok := unseenIn(leaving(t, p.rules, slices.Concat(p.top, unseen), ""), round)
			if !ok || left.size != len(unseen) || !left.outlasts(h) {
				t.Fatalf("the coach would not count %v", left)
			}
			got := matchup{rules: p.rules, hand: h, up: up}.recount(left, 1, o).values
			for m := range moveCount {
				want := math.Inf(-1)
				switch {
				case !o[m]:
					continue
				case m != split:
					want = p.won(orders, tableMoves[m])
				default:
					for limit := 2; limit <= p.rules.MaxHands; limit++ {
						want = max(want, p.wonBySplitting(orders, limit, newDuel(p.rules, up, left.with(h)).bestLine().choose))
					}
				}
				near(t, string(tableMoves[m]), &got[m], new(want/float64(len(orders))), 1e-9)
			}
		})
	}
}

func TestTheCoachCountsAShoeThatLasts(t *testing.T) {
	const rich, poor = "TH TD TC JS JH KS KD 9S 9H 8S 7S 2S", "2H 2D 3S 3H 4S 4H 5S 5H 5D 6S 9S KS"
	for _, c := range []struct{ name, top, unseen, moves, want string }{
		{"a right departure", "TS 2H 3D", poor, "hit", "hit beats stand by 48.2"},
		{"the chart, which is never wrong", "TS 2H 3D", poor, "stand", "hit beats stand by 48.2"},
		{"a wrong departure", "TS 2C 3D", rich, "hit", "stand was right by 57.9"},
		{"insurance that pays", "TS AH 9D", rich, "insure:50", "insure beats decline by 37.5"},
		{"insurance that was passed up", "TS AH 9D", rich, "decline", "insure beats decline by 37.5"},
		{"insurance that does not", "TS AH 9D", poor, "insure:50", "decline was right by 37.5"},
		{"insurance that breaks even", "TS AH 9D", "2S 3S KS", "insure:50", "right"},
		{"a shoe that may run out goes by the chart", "TS 6H 6D", "2S 3S 4S", "hit", "stand was right by 26.8"},
	} {
		rules, cards := rulesOf(t, "classic cut=80"), tabletest.Cards(c.top+" "+c.unseen)
		record := leaving(t, rules, cards, c.moves)
		slices.Reverse(cards[3:])
		decisions, err := solved(rules).Review(record, stacked(cards), "ada")
		if err != nil {
			t.Fatal(err)
		}
		got, verdict := "right", Sum(decisions)
		for _, d := range verdict.Mistakes {
			got = fmt.Sprintf("%s was right by %.1f", d.Best, d.Cost)
		}
		for _, d := range verdict.Departures {
			got = fmt.Sprintf("%s beats %s by %.1f", d.Better, d.Chart, d.Gain)
		}
		if got != c.want || Explain(decisions[0].WhyPhrase) != decisions[0].Why {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestADepartureIsPutDownToItsCause(t *testing.T) {
	for _, c := range []struct{ gone, top, move, want string }{
		{"", "TS 4H 2D", "hit", "The chart is for an average 12, and the very cards that you held tip it the other way."},
		{"5S 5H 5D 5C 5S 5H", "TS TH 6D", "stand", "At a true count of +2.7, what tipped it most was a lack of 5s: 2 of the 95 cards unseen, where 7.3 is usual."},
		{"KS KH KD KC QS QH QD QC", "9S 4H 3D", "hit", "At a true count of −3.4, what tipped it most was a lack of tens: 24 of the 93 cards unseen, where 28.6 is usual."},
		{"KS KH KD KC QS QH QD QC", "TS 4H 2D", "hit", "At a true count of −3.9, what tipped it most was a lack of tens: 23 of the 93 cards unseen, where 28.6 is usual."},
		{"2S 2H 2D 3S 3H 4S 4H 4D 5S 5H 6S 7S 7H", "TS 6H KD", "split", "At a true count of +5.9, what tipped it most was plenty of tens: 30 of the 88 cards unseen, where 27.1 is usual."},
		{"2S 3S 4S 5S 6S 7S 8S 9S 2H 3H", "TH AH KD", "insure:50", "Insurance must win 1 time in 3 to break even, and the dealer has blackjack only 33.0% of the time."},
	} {
		rules := rulesOf(t, "classic decks=2 cut=75")
		record := recordOf(t, rules, 900, c.move)
		for _, card := range tabletest.Cards(c.gone) {
			record.Gone[card]++
		}
		got, err := solved(rules).Review(record, stacked(tabletest.Cards(c.top+" 9C")), "ada")
		if err != nil || got[0].Why != c.want || Explain(got[0].WhyPhrase) != c.want {
			t.Errorf("%s %s: got %+v and %v", c.top, c.move, got, err)
		}
	}
}

func TestTheCoachCountsOtherSeatsButNotTheHoleCard(t *testing.T) {
	record := table.Record{Rules: rulesOf(t, "classic decks=1 cut=50"), Bets: []table.Bet{{Seat: 0, Amount: 10}, {Seat: 1, Amount: 10}}}
	record.Gone[tabletest.Cards("5C")[0]], record.Plays = 1, []table.Play{{Move: table.Hit}}
	round, err := record.Replay(stacked(tabletest.Cards("2S TS 6H 3S 6D 9C 5S")))
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := unseenIn(record, round); got != (shoe{byValue[int]{0, 4, 3, 3, 4, 2, 2, 4, 4, 4, 15}, 45}) {
		t.Errorf("unseen are %v", got)
	}
}

// The shoes are as thin as any that a table deals from, and the moves are chosen at random.
func TestEveryVerdictFromAThinShoeIsANumberWithAReason(t *testing.T) {
	for seed := range 400 {
		random, rules := rand.New(rand.NewPCG(uint64(seed), 3)), rulesOf(t, everyKind[seed%len(everyKind)])
		// They have few ranks, so that pairs are common.
		var left []table.Card
		ranks := random.Perm(13)[:3+random.IntN(4)]
		for _, i := range random.Perm(4 * len(ranks))[:12] {
			left = append(left, table.Card(i%4*13+ranks[i/4]))
		}
		record := leaving(t, rules, left, "")
		record.Bets[0].Nonce = table.Nonce(seedOf(seed))
		round, _ := record.Deal(table.Shuffle)
		for !round.Over() {
			_ = round.Say(strings.Fields("hit stand double split split split surrender decline insure:50")[random.IntN(9)])
		}
		record.Plays = round.Plays()
		decisions, err := solved(rules).Review(record, table.Shuffle, "ada")
		for _, d := range decisions {
			if size := d.Cost + d.Gain; !(size >= 0 && size < 1000) || size > 0 != (d.Why != "") || strings.Contains(d.Why, "NaN") {
				t.Fatalf("seed %d: %+v", seed, d)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func BenchmarkReviewFromAShoeThatLasts(b *testing.B) {
	rules := rulesOf(b, "classic cut=75 max_hands=4")
	for _, cards := range []string{"TS TH 6D 9C", "5S 6H 3D 9C", "2S 2H 2D 9C", "AS 2H AD 9C"} {
		b.Run(cards, func(b *testing.B) {
			s, record, shuffle := solved(rules), recordOf(b, rules, 900, "stand"), stacked(tabletest.Cards(cards))
			for b.Loop() {
				if _, err := s.Review(record, shuffle, "ada"); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
