package strategy

import (
	"errors"
	"fmt"
	"slices"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

// Decision is the verdict on one of a player's moves.
type Decision struct {
	Seat int `json:"seat"`
	// Hand counts from 1 among the hands of a seat that has split, and is 0 before that.
	Hand int `json:"hand,omitempty"`
	// Cards, Total and Soft describe the hand before the move.
	Cards []table.Card `json:"cards"`
	Total int          `json:"total"`
	Soft  bool         `json:"soft,omitempty"`
	Up    table.Card   `json:"up"`
	// Cell is the position on the chart: "hard 16|T", "soft 18|A", "pairs 8|6" or
	// "insurance". A pair that could not be split goes by its total, with hard 4
	// under hard 5 and soft 12 under soft 13.
	Cell   string     `json:"cell"`
	Played table.Move `json:"played"`
	// Best is Played if that was right, and otherwise the chart's move among those that were open.
	Best table.Move `json:"best"`
	// Cost is the chips that a wrong move loses on average.
	Cost float64 `json:"cost"`
	// Better is set where the cards left in a shoe that lasts made it worth Gain chips more, on average, than the move
	// of the Chart. Played is then one of the two.
	Better table.Move `json:"better,omitempty"`
	Chart  table.Move `json:"chart,omitempty"`
	Gain   float64    `json:"gain,omitempty"`
	// Why gives a beginner the reason that a move was wrong, or Better, in one sentence.
	Why string `json:"why"`
	// WhyPhrase is the same as a key with arguments.
	WhyPhrase phrase.Phrase `json:"why_phrase,omitzero"`
}

// Review judges a player's own decisions in a round, in the order made. A move
// is right if it is the chart's, or at least as good for the exact cards.
//
// That takes microseconds, or from a shoe that lasts up to a quarter of a second for a decision.
func (s *Solution) Review(record table.Record, shuffle table.Shuffler, player string) ([]Decision, error) {
	if Key(record.Rules) != s.rules {
		return nil, errors.New("review: the round was played by other rules than were solved")
	}
	round, err := record.Deal(shuffle)
	if err != nil {
		return nil, fmt.Errorf("review: %w", err)
	}
	var decisions []Decision
	for i, play := range record.Plays {
		at := slices.IndexFunc(record.Bets, func(bet table.Bet) bool { return bet.Seat == play.Seat && bet.Player == player })
		if at >= 0 && !play.Forced && round.Check(play) == nil {
			decisions = append(decisions, s.judge(record, round, play, record.Bets[at].Amount))
		}
		if err := round.Apply(play); err != nil {
			return nil, fmt.Errorf("review: move %d (%s): %w", i+1, play, err)
		}
	}
	return decisions, nil
}

// judge takes a legal play that is yet to be made.
func (s *Solution) judge(record table.Record, round *table.Round, play table.Play, bet int) Decision {
	seat, _ := round.Seat(play.Seat)
	at, _ := round.Acting(play.Seat)
	view := seat.Hands[at]
	d := Decision{
		Seat: play.Seat, Cards: view.Cards, Total: view.Total, Soft: view.Soft,
		Up: round.Dealer().Cards[0], Played: play.Move, Best: play.Move,
	}
	if len(seat.Hands) > 1 {
		d.Hand = at + 1
	}
	h, up := handOf(view.Cards), d.Up.Value()
	unseen, counted := s.shoe.without(h.plus(up)), false
	if record.ShoeLasts() {
		if left, ok := unseenIn(record, round); ok && (left.outlasts(h) || play.Move.AnswersInsurance()) {
			unseen, counted = left, true
		}
	}
	if play.Move.AnswersInsurance() {
		offer, _ := round.Offer(play.Seat, play.Funds)
		d.judgeInsurance(play.Cost(bet), offer.Max, unseen, counted)
		return d
	}
	options, _ := round.Options(play.Seat, play.Funds)
	o := openIn(options)
	d.Cell = rowOf(h, o[split]).cell(up)
	usual := s.weigh(h, up, len(seat.Hands), o, move(slices.Index(tableMoves[:], play.Move)))
	m := usual
	if counted {
		m = usual.recount(unseen, len(seat.Hands), o)
	}
	if m.loss() > tie {
		d.correct(tableMoves[m.best], m.loss()*float64(bet), m.why())
	} else if better, found := m.departure(o); found && counted {
		d.depart(tableMoves[better], tableMoves[m.best], m.lead(better)*float64(bet), m.whyDepart(better, usual, len(seat.Hands)))
	}
	return d
}

// judgeInsurance takes the chips that were put on it, and the most that could have been.
func (d *Decision) judgeInsurance(staked, most int, unseen shoe, counted bool) {
	d.Cell = insuranceCell
	// Insurance pays 2:1, so it returns three stakes or none.
	chance := unseen.chance(ten)
	switch perChip := 3*chance - 1; {
	case staked > 0 && perChip < -tie:
		d.correct(table.Decline, -perChip*float64(staked), whyDecline(chance, d.Total == twentyOne))
	case counted && staked > 0 && perChip > tie:
		d.depart(table.Insure, table.Decline, perChip*float64(staked), whyInsure(unseen))
	case counted && most > 0 && perChip/2 >= worthTelling:
		d.depart(table.Insure, table.Decline, perChip*float64(most), whyInsure(unseen))
	}
}

func (d *Decision) correct(best table.Move, cost float64, why phrase.Sentence) {
	d.Best, d.Cost, d.Why, d.WhyPhrase = best, cost, why.English, why.Phrase
}

func (d *Decision) depart(better, chart table.Move, gain float64, why phrase.Sentence) {
	d.Better, d.Chart, d.Gain, d.Why, d.WhyPhrase = better, chart, gain, why.English, why.Phrase
}
