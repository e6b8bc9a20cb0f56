package table

// Option says whether a move is open, and why not.
type Option struct {
	Allowed bool   `json:"allowed"`
	Reason  Reason `json:"reason,omitempty"`
}

// Options holds every move on a hand.
type Options struct {
	Hit    Option `json:"hit"`
	Stand  Option `json:"stand"`
	Double Option `json:"double"`
	Split  Option `json:"split"`
	// Surrender is left out at tables that do not have it.
	Surrender Option `json:"surrender,omitzero"`
}

// Offer is the insurance that a seat can buy: any whole amount from Min to Max.
type Offer struct {
	Seat int `json:"seat"`
	Min  int `json:"min"`
	Max  int `json:"max"`
}

// Options lists the moves of a seat whose player has that many chips free, if it is its turn.
func (r *Round) Options(seat, funds int) (Options, bool) {
	s := r.spotOf(seat)
	if s == nil || !r.acts(s) {
		return Options{}, false
	}
	return r.options(s, funds), true
}

// Upcoming lists the moves that a seat will have when its turn comes, if that
// is still to come and its player's chips stay as they are.
func (r *Round) Upcoming(seat, funds int) (Options, bool) {
	s := r.spotOf(seat)
	if s == nil || s.finished() || s.acting().done || r.Over() || r.acts(s) {
		return Options{}, false
	}
	return r.options(s, funds), true
}

func (r *Round) options(s *spot, funds int) Options {
	option := func(move Move) Option {
		reason := r.rules.forbids(move, s, funds)
		return Option{Allowed: reason == "", Reason: reason}
	}
	options := Options{Hit: option(Hit), Stand: option(Stand), Double: option(Double), Split: option(Split)}
	if r.rules.Surrender {
		options.Surrender = option(Surrender)
	}
	return options
}

// Offer is the insurance open to a seat, if it is asked and can afford any.
func (r *Round) Offer(seat, funds int) (Offer, bool) {
	s := r.spotOf(seat)
	if s == nil || !s.asked {
		return Offer{}, false
	}
	least, most := r.rules.InsuranceRange(s.bet.Amount)
	return Offer{Seat: seat, Min: least, Max: min(most, funds)}, funds >= least
}

// Check returns a [*Refusal] unless the play is legal now.
func (r *Round) Check(play Play) error {
	if play.Move.AnswersInsurance() {
		return r.checkInsurance(play)
	}
	s := r.spotOf(play.Seat)
	if s == nil || !r.acts(s) {
		return refuse(NotYourTurn, "move.not_your_turn", "It is not your turn.")
	}
	if reason := r.rules.forbids(play.Move, s, play.Funds); reason != "" {
		return r.rules.explain(reason, play, s.bet.Amount)
	}
	return nil
}

func (r *Round) checkInsurance(play Play) error {
	s := r.spotOf(play.Seat)
	if s == nil || !s.asked {
		return refuse(NoInsurance, "insurance.not_for_seat", "Insurance is not on offer for that seat now.")
	}
	least, most := r.rules.InsuranceRange(s.bet.Amount)
	outOfRange := play.Amount < least || play.Amount > most
	switch {
	case play.Move == Decline:
		return nil
	case outOfRange && least == most:
		return refuse(BadInsurance, "insurance.exactly", "Insurance on this bet is exactly {chips}.", most)
	case outOfRange:
		return refuse(BadInsurance, "insurance.range", "Insurance on this bet is from {min} to {max}.", least, most)
	case play.Amount > play.Funds:
		return refuse(NotEnoughChips, "insurance.short", "That insurance needs {missing}.", moreChips(play.Amount-play.Funds))
	}
	return nil
}

// forbids is the one place that decides a move on a hand. It gives no reason
// if the move is legal.
func (r Rules) forbids(move Move, s *spot, funds int) Reason {
	switch h := s.acting(); {
	case move != Hit && move != Stand && move != Double && move != Split && move != Surrender:
		return UnknownMove
	case (move == Hit || move == Double) && h.isSplitAce():
		return SplitAce
	case move == Stand && !r.MayStand(h.count):
		return MustDraw
	case move == Double && len(h.cards) != 2:
		return NotTwoCards
	case move == Double && h.fromSplit && !r.DoubleAfterSplit:
		return NoDoubleAfterSplit
	case move == Double && !r.DoubleOn.Allows(h.count):
		return NoDoubleOnTotal
	case move == Split && !h.isPair():
		return NotAPair
	case move == Split && len(s.hands) >= r.MaxHands:
		return SplitLimit
	case move == Surrender && !r.Surrender:
		return NoSurrender
	case move == Surrender && (len(h.cards) != 2 || h.fromSplit):
		return NotTwoCards
	case Play{Move: move}.Cost(s.bet.Amount) > funds:
		return NotEnoughChips
	}
	return ""
}
