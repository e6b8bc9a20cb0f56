package lobby

import (
	"cmp"
	"slices"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

var errNoSeat = wire.Refuse(wire.HostTablesOnly, "seat.none_free",
	"No table has a seat for you just now, and only the host opens tables at this party.")

// Seat seats a player at the listed table that has the most company and can take them, or at a new one.
// A player who has such a seat already keeps it.
func (l *Lobby) Seat(player *persist.Player) (wire.Table, error) {
	// One at a time, or a crowd would open a table each.
	l.seating.Lock()
	defer l.seating.Unlock()
	open, theirs := l.ListedFor(player.ID()), player.Tables()
	slices.SortStableFunc(open, func(a, b wire.Table) int { return cmp.Compare(appeal(b), appeal(a)) })
	if t, kept := l.askInTurn(open, player, (*hub.Hub).KeepSeat, func(t wire.Table) bool { return slices.Contains(theirs, t.Code) }); kept {
		return t, nil
	}
	t, err := l.seatAnew(open, player)
	if err != nil {
		return t, err
	}
	// What they had at the others is of no use to them, and would keep someone else out.
	for _, other := range open {
		if h, found := l.hubOf(other.Code); found && other.Code != t.Code && slices.Contains(theirs, other.Code) && player.Holds()[other.Code] == 0 {
			h.Unseat(player.ID())
		}
	}
	return t, nil
}

func (l *Lobby) seatAnew(open []wire.Table, player *persist.Player) (wire.Table, error) {
	if t, taken := l.askInTurn(open, player, (*hub.Hub).OfferSeat, func(t wire.Table) bool { return company(t) < table.Seats }); taken {
		return t, nil
	}
	if party.OpenTable.Check(l.config.Store.Party(), party.Caller{Player: player.ID()}) != nil {
		return wire.Table{}, errNoSeat
	}
	h, err := l.Create(overflowOwner, speedTable)
	if err != nil {
		return wire.Table{}, err
	}
	if t, taken := h.OfferSeat(player); taken {
		return t, nil
	}
	return wire.Table{}, wire.Refuse(wire.Unavailable, "seat.try_again", "No table could seat you just now. Try again.")
}

// askInTurn asks each of the likely tables, until one says yes.
func (l *Lobby) askInTurn(
	tables []wire.Table, player *persist.Player, ask func(*hub.Hub, *persist.Player) (wire.Table, bool), likely func(wire.Table) bool,
) (wire.Table, bool) {
	for _, t := range tables {
		if h, found := l.hubOf(t.Code); found && likely(t) {
			if summary, yes := ask(h, player); yes {
				return summary, true
			}
		}
	}
	return wire.Table{}, false
}

func company(t wire.Table) int { return t.People + t.Waiting }

// appeal puts company first, then not waiting for a turn, then a pot.
func appeal(t wire.Table) int {
	score := 4 * company(t)
	if t.RuleValues.Play == table.AtOnce {
		score += 2
	}
	if t.RuleValues.Jackpot {
		score++
	}
	return score
}

// ListedFor is [Lobby.Listed] without the tables that the player is kept from.
func (l *Lobby) ListedFor(playerID string) []wire.Table {
	saved := l.config.Store.Party()
	return slices.DeleteFunc(l.Listed(), func(t wire.Table) bool {
		return party.Look.Check(saved, party.Caller{Player: playerID, Table: t.Code}) != nil
	})
}
