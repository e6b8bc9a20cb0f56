package party

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/internal/looks"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// patienceForGuests is how long after the start the console waits before it suspects the network.
const patienceForGuests = time.Minute

// Console is the host's view of the party.
type Console struct {
	store      *persist.Store
	guests     *Guests
	tournament Tournament
	night      Night
	claims     *Claims
	guestSeen  func() bool
	started    time.Time
}

// Show gives all but the guests' address, and adds the player whom an act was about, if any.
func (c *Console) Show(about *persist.Player) (wire.Console, error) {
	party := c.store.Party()
	tables, guests := c.guests.survey()
	slices.SortFunc(tables, func(a, b wire.ConsoleTable) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Code, b.Code))
	})
	for id, sanction := range party.Sanctions {
		guest := guests[id]
		guest.Player, guest.Name = id, cmp.Or(guest.Name, sanction.Name)
		guest.Muted, guest.Banned, guest.KickedFrom = sanction.Muted, sanction.Banned, sanction.KickedFrom
		guests[id] = guest
	}
	shown := wire.Console{
		Password: party.Password, HostTablesOnly: party.HostTablesOnly,
		Night: c.night.View(""), Claims: c.claims.waiting(), WiFi: wire.WiFi(party.WiFi),
		Tables: tables, Tournament: c.tournament.Tournament(), Guests: []wire.Guest{}, CannotSave: !c.store.Healthy(),
		Store:    shownSafety(c.store.Safety()),
		NoGuests: c.guestSeen != nil && !c.guestSeen() && time.Since(c.started) >= patienceForGuests,
	}
	for _, id := range slices.Sorted(maps.Keys(guests)) {
		player, err := c.store.Player(id)
		if err != nil {
			return wire.Console{}, err
		}
		shown.Guests = append(shown.Guests, withRecord(guests[id], player))
		player.Release()
	}
	slices.SortStableFunc(shown.Guests, func(a, b wire.Guest) int { return cmp.Compare(a.Name, b.Name) })
	if about != nil {
		shown.Player = new(withRecord(guests[about.ID()], about))
	}
	return shown, nil
}

func withRecord(guest wire.Guest, player *persist.Player) wire.Guest {
	account := player.Account()
	guest.Player, guest.Name = player.ID(), cmp.Or(guest.Name, shownName(player))
	// The name may be one that a tournament or a sanction has kept, whatever they have chosen since.
	guest.Unnamed = names.MadeUp(guest.Name, player.ID()) && !names.MadeUp(player.Profile().Name, player.ID())
	guest.Look = looks.Shown(wire.Look(player.Profile().Look), player.ID())
	guest.Balance, guest.Rounds = account.Balance, account.Stats.Rounds
	if stack := player.Stack(); stack.Issued() {
		guest.NightChips = &stack.Chips
	}
	slices.Sort(guest.Tables)
	return guest
}

func shownSafety(safety persist.Safety) wire.Store {
	shown := wire.Store{
		SnapshotFailed: safety.SnapshotFailed, Repair: safety.Repair, Mishap: string(safety.Mishap),
		SavedAs: safety.SavedAs, Incomplete: safety.Incomplete, Unused: safety.Unused, Restore: safety.Restore,
	}
	if !safety.Snapshot.IsZero() {
		shown.SnapshotSeconds = new(max(0, int(time.Since(safety.Snapshot.Round(0)).Seconds())))
	}
	return shown
}
