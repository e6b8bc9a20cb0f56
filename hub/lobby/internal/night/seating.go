package night

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/codes"
	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

const (
	turnSeconds = 20
	// settleTime is how long the floor must want a change before it is made, since guests come and go in groups.
	settleTime = 5 * time.Second
)

var (
	errNoRoom = wire.Refuse(wire.SeatTaken, "night.table_full", "That table has no seat for you. Start a new one, and your friends can follow.")
	errNoSeat = wire.Refuse(wire.Unavailable, "seat.try_again", "No table could seat you just now. Try again.")
)

// wantedTable is the code that an entry names, if any.
func (e *evening) wantedTable(entry wire.NightEntry) (string, error) {
	switch code := codes.Normal(entry.Table); {
	case entry.Table == "":
		return "", nil
	case entry.NewTable:
		return "", wire.Refuse(wire.BadMessage, "night.two_tables", "Name a table or ask for a new one, but not both.")
	case slices.Contains(e.Tables, code):
		return code, nil
	}
	return "", wire.Refuse(wire.UnknownTable, "night.unknown_table", "The night has no table with that code.")
}

// seat keeps a guest where they sit, unless they want another table, and else finds them one.
func (d *Director) seat(guest *persist.Player, wanted string, alone bool) (code string, err error) {
	e := d.latest.Load()
	if kept, found := d.keepSeat(e, guest, wanted); found && !alone {
		return kept, nil
	}
	switch {
	case wanted != "" && d.offerSeat(wanted, guest):
		code = wanted
	case wanted != "" && e.floor().homes()[guest.ID()].code != "":
		return "", errNoRoom
	default: // A newcomer whose friend's table is full gets a seat all the same.
		if code, err = d.seatAnywhere(guest, alone); err != nil {
			return "", err
		}
	}
	delete(d.chose, guest.ID())
	if code == wanted || alone {
		d.chose[guest.ID()] = time.Now()
	}
	for _, other := range guest.Tables() {
		if other != code && slices.Contains(e.Tables, other) {
			d.moveOut(other, guest.ID())
		}
	}
	return code, nil
}

// keepSeat asks the tables themselves, since what they last showed may be a commit behind.
func (d *Director) keepSeat(e *evening, guest *persist.Player, wanted string) (code string, kept bool) {
	for _, code := range append([]string{e.floor().homes()[guest.ID()].code}, guest.Tables()...) {
		if at := slices.Index(e.Tables, code); at >= 0 && (wanted == "" || wanted == code) {
			if _, kept := e.hubs[at].KeepSeat(guest); kept {
				return code, true
			}
		}
	}
	return "", false
}

func (d *Director) seatAnywhere(guest *persist.Player, alone bool) (code string, err error) {
	another := func(other game.Guest) bool { return other.Player != guest.ID() }
	for _, t := range d.latest.Load().floor().forNewcomer(time.Now()) {
		if (!alone || !slices.ContainsFunc(t.guests, another)) && d.offerSeat(t.code, guest) {
			return t.code, nil
		}
	}
	if d.latest.Load().Closing {
		return "", wire.Refuse(wire.BadNight, "night.no_last_seat", "No table has a seat left for the last hands. Your place in the standings is safe.")
	}
	// Tables are used again, so only a disk that keeps them from seating anyone could open this many.
	if len(d.latest.Load().Tables) > maxGuests {
		return "", errNoSeat
	}
	if code, err = d.openTable(); err == nil && !d.offerSeat(code, guest) {
		err = errNoSeat
	}
	return code, err
}

func (d *Director) offerSeat(code string, guest *persist.Player) (taken bool) {
	if h, found := d.lobby.Find(code); found && d.lobby.MayVisit(guest.ID(), code) {
		_, taken = h.OfferSeat(guest)
	}
	return taken
}

// moveOut reports no failure: a seat that stays behind is a stray at a later tick.
func (d *Director) moveOut(code, playerID string) {
	if h, found := d.lobby.Find(code); found {
		_ = h.MoveOut(playerID)
	}
}

func (d *Director) openTable() (code string, err error) {
	if code, err = d.lobby.Reserve(Owner); err != nil {
		return "", err
	}
	e := d.latest.Load()
	name := phrase.New("table.heat", "Table {number}", len(e.Tables)+1)
	err = d.edit(func(n *persist.CasinoNight) error {
		n.Tables = append(slices.Clip(n.Tables), code)
		return nil
	}, persist.Table{
		Code: code, Name: name.English, NamePhrase: name.Phrase, RuleSet: e.RuleSet, Rules: e.Rules, Owner: Owner, TurnSeconds: turnSeconds,
		Round: 1, Secret: hub.NewSecret(), Pot: table.StartingPot, Casino: &persist.NightTable{Night: e.ID},
	})
	if err != nil {
		d.lobby.Drop(code)
		return "", err
	}
	return code, d.latest.Load().instructTables()
}

// tidyFloor frees the seats that guests have left behind, and merges thin tables, the newest first.
func (d *Director) tidyFloor() {
	e, now := d.latest.Load(), time.Now()
	p := planner{floor: e.floor(), now: now, chose: d.chose, mayVisit: d.lobby.MayVisit}
	for _, stray := range p.strays(now, settleTime) {
		d.moveOut(stray.from, stray.guests[0])
	}
	for i, code := range slices.Backward(e.Tables) {
		m, due := p.moveFor(p.floor[i])
		switch since, known := d.thinSince[code]; {
		case !due:
			delete(d.thinSince, code)
		case !known:
			d.thinSince[code] = now
		case now.Sub(since) >= settleTime:
			d.makeMove(e, m)
			delete(d.thinSince, code)
			p.floor = e.floor()
		}
	}
}

// makeMove takes the new seat before it gives up the old, so that a crash leaves nobody without one.
func (d *Director) makeMove(e *evening, m move) {
	for _, id := range m.displaced {
		d.moveOut(m.to, id)
	}
	for _, id := range m.guests {
		if guest := e.guest(id); guest != nil && d.offerSeat(m.to, guest) {
			delete(d.chose, id)
			d.moveOut(m.from, id)
		}
	}
}
