package game

import (
	"iter"
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// seat is free while it has no owner.
type seat struct {
	owner *member
	wager
	leaving bool // comes free once its hand is settled
}

// wager is what a seat puts into the next deal.
type wager struct {
	bet   int
	side  table.SideBets
	nonce table.Nonce
}

func (w wager) chips() int { return w.bet + w.side.Total() }

func (s *seat) asBet(number int) table.Bet {
	return table.Bet{Seat: number, Player: s.owner.ID, Amount: s.bet, Side: s.side, Nonce: s.nonce, Bot: s.owner.bot}
}

// seating is who is at a table, and where.
type seating struct {
	seats    [table.Seats]seat
	members  map[string]*member // by player ID
	line     []*member          // waiting for a seat, the first at the front
	arrivals int
	labelled bool // no seat or name has changed since relabel
}

// tidy forgets what a member no longer needs after losing a seat, a turn in the line or a viewer.
func (s *seating) tidy(m *member) {
	if s.count(m) > 0 {
		return
	}
	m.sitting = sitting{}
	if len(m.viewers) == 0 && !s.inLine(m) {
		delete(s.members, m.ID)
	}
}

// taken yields the taken seats in order.
func (s *seating) taken() iter.Seq2[int, *seat] {
	return func(yield func(int, *seat) bool) {
		for i := range s.seats {
			if s.seats[i].owner != nil && !yield(i, &s.seats[i]) {
				return
			}
		}
	}
}

// seated lists each member with a seat once.
func (s *seating) seated() []*member { return s.listSeated(make([]*member, 0, table.Seats), true) }

// people is seated without the bots. Both are small enough to be inlined, so that their lists need no allocation.
func (s *seating) people() []*member { return s.listSeated(make([]*member, 0, table.Seats), false) }

func (s *seating) listSeated(members []*member, bots bool) []*member {
	for _, seat := range s.taken() {
		if (bots || !seat.owner.bot) && !slices.Contains(members, seat.owner) {
			members = append(members, seat.owner)
		}
	}
	return members
}

func (s *seating) isSeated(playerID string) bool { return s.count(s.members[playerID]) > 0 }

func (s *seating) firstOf(m *member) (number int, found bool) {
	number = slices.IndexFunc(s.seats[:], func(seat seat) bool { return seat.owner == m })
	return number, number >= 0
}

func (s *seating) firstFree() (number int, found bool) { return s.firstOf(nil) }

// middleFree is the free seat nearest the middle of the table.
func (s *seating) middleFree() (number int, found bool) {
	for _, number := range [table.Seats]int{3, 4, 2, 5, 1, 6, 0} {
		if s.seats[number].owner == nil {
			return number, true
		}
	}
	return 0, false
}

// spare picks the seat to give to a newcomer: a bot's, or else an extra one of whoever has the most, if possible with no bet.
func (s *seating) spare() (spare int, found bool) {
	best := 0
	for number, seat := range s.taken() {
		claim := 2 * s.count(seat.owner) // Doubled, so that having no bet only breaks a tie.
		switch {
		case seat.owner.bot:
			claim = 2 * (table.SeatsPerPlayer + 1)
		case s.count(seat.owner) == 1:
			continue
		case seat.bet == 0:
			claim++
		}
		if claim >= best {
			spare, found, best = number, true, claim
		}
	}
	return spare, found
}

func (s *seating) inLine(m *member) bool { return slices.Contains(s.line, m) }

func (s *seating) sitsOrWaits(m *member) bool { return s.count(m) > 0 || s.inLine(m) }

func (s *seating) dropFromLine(m *member) {
	s.line = slices.DeleteFunc(s.line, func(other *member) bool { return other == m })
}

// restartIdleClocks gives everyone who is absent or sitting out their full time again.
func (s *seating) restartIdleClocks(now time.Time) {
	for _, m := range s.members {
		for _, since := range []*time.Time{&m.absentSince, &m.outSince} {
			if !since.IsZero() {
				*since = now
			}
		}
	}
}

func (s *seating) count(m *member) (n int) {
	for _, seat := range s.taken() {
		if seat.owner == m {
			n++
		}
	}
	return n
}

func (s *seating) hasBet(m *member) bool {
	return slices.ContainsFunc(s.seats[:], func(seat seat) bool { return seat.owner == m && seat.bet > 0 })
}

func (s *seating) find(number int) (*seat, error) {
	if number < 0 || number >= table.Seats {
		return nil, wire.Refuse(wire.BadSeat, "seat.unknown", "There is no such seat at this table.")
	}
	return &s.seats[number], nil
}

func (s *seating) own(m *member, number int) (*seat, error) {
	seat, err := s.find(number)
	if err == nil && seat.owner != m {
		return nil, wire.Refuse(wire.NotYourSeat, "seat.not_yours", "That is not your seat.")
	}
	return seat, err
}

func (s *seating) sit(m *member, number int) error {
	seat, err := s.find(number)
	switch {
	case err != nil:
		return err
	case seat.owner == m && seat.leaving:
		seat.leaving = false
	case seat.owner == m:
		return wire.Refuse(wire.SeatTaken, "seat.already_yours", "You already have that seat.")
	case seat.owner != nil:
		return wire.Refuse(wire.SeatTaken, "seat.taken", "Someone else has that seat.")
	case s.count(m) >= table.SeatsPerPlayer:
		return wire.Refuse(wire.TooManySeats, "seat.too_many", "You can play up to {seats} seats at a table.", table.SeatsPerPlayer)
	}
	if s.count(m) == 0 {
		s.arrivals++
		m.arrival = s.arrivals
	}
	seat.owner, s.labelled = m, false
	m.givenAway = slices.DeleteFunc(m.givenAway, func(given int) bool { return given == number })
	s.dropFromLine(m)
	return nil
}

// vacate frees a seat that has no bet.
func (s *seating) vacate(freed *seat) {
	owner := freed.owner
	*freed, s.labelled = seat{}, false
	s.tidy(owner)
}

// nextExpiry is when the next idle seat or turn in the line comes free, or zero for never.
func (s *seating) nextExpiry() (first time.Time) {
	for _, seat := range s.taken() {
		if !seat.leaving {
			first = Earliest(first, seat.owner.expiry())
		}
	}
	for _, m := range s.line {
		first = Earliest(first, m.expiry())
	}
	return first
}

func (s *seating) free() int {
	free := table.Seats
	for range s.taken() {
		free--
	}
	return free
}
