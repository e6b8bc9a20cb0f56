package httpapi

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// patienceForGuests is how long after the start the console waits before it suspects the network.
const patienceForGuests = time.Minute

const backupTime = time.Hour

// acted logs an act of the host's and answers with the console as it now stands.
func (s *server) acted(c echo.Context, act string, details ...any) error {
	s.log.Info("host "+act, details...)
	return s.showConsole(c)
}

func (s *server) actedOn(c echo.Context, player *persist.Player, act string, details ...any) error {
	s.log.Info("host "+act, append([]any{"player", player.ID()}, details...)...)
	return s.showConsoleAbout(c, player)
}

// survey lists every table, and everyone at one or in the tournament by player ID.
func (s *server) survey() ([]wire.ConsoleTable, map[string]wire.Guest) {
	tables, guests := []wire.ConsoleTable{}, map[string]wire.Guest{}
	for _, h := range s.lobby.All() {
		table, people, err := h.Overview()
		if err != nil {
			continue // It has just closed.
		}
		tables = append(tables, table)
		for id, name := range people {
			guests[id] = wire.Guest{Player: id, Name: name, Tables: append(guests[id].Tables, table.Code)}
		}
	}
	if now := s.lobby.Tournament(); now.Status != wire.Finished {
		for _, entrant := range now.Entrants {
			if _, atTable := guests[entrant.Player]; !atTable && !entrant.Bot {
				guests[entrant.Player] = wire.Guest{Player: entrant.Player, Name: entrant.Name}
			}
		}
	}
	slices.SortFunc(tables, func(a, b wire.ConsoleTable) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Code, b.Code))
	})
	return tables, guests
}

func (s *server) showConsole(c echo.Context) error { return s.showConsoleAbout(c, nil) }

// showConsoleAbout adds the player whom an act was about, if any.
func (s *server) showConsoleAbout(c echo.Context, about *persist.Player) error {
	party := s.store.Party()
	tables, guests := s.survey()
	for id, sanction := range party.Sanctions {
		guest := guests[id]
		guest.Player, guest.Name = id, cmp.Or(guest.Name, sanction.Name)
		guest.Muted, guest.Banned, guest.KickedFrom = sanction.Muted, sanction.Banned, sanction.KickedFrom
		guests[id] = guest
	}
	console := wire.Console{
		GuestURL: s.guestURL(c), Password: party.Password, HostTablesOnly: party.HostTablesOnly,
		Tables: tables, Tournament: s.lobby.Tournament(), Guests: []wire.Guest{}, CannotSave: !s.store.Healthy(),
		NoGuests: s.options.GuestSeen != nil && !s.options.GuestSeen() && time.Since(s.started) >= patienceForGuests,
	}
	for _, id := range slices.Sorted(maps.Keys(guests)) {
		player, err := s.store.Player(id)
		if err != nil {
			return err
		}
		console.Guests = append(console.Guests, withRecord(guests[id], player))
		player.Release()
	}
	slices.SortStableFunc(console.Guests, func(a, b wire.Guest) int { return cmp.Compare(a.Name, b.Name) })
	if about != nil {
		console.Player = new(withRecord(guests[about.ID()], about))
	}
	return c.JSON(http.StatusOK, console)
}

func withRecord(guest wire.Guest, player *persist.Player) wire.Guest {
	account := player.Account()
	guest.Player, guest.Name = player.ID(), cmp.Or(guest.Name, names.Shown(player.Profile().Name, player.ID()))
	guest.Balance, guest.Rounds = account.Balance, account.Stats.Rounds
	slices.Sort(guest.Tables)
	return guest
}

func (s *server) changeParty(c echo.Context) error {
	return actOn(s, c, "changed the party", func(change wire.PartyChange) error {
		return s.store.ChangeParty(func(party *persist.Party) {
			party.HostTablesOnly = *cmp.Or(change.HostTablesOnly, &party.HostTablesOnly)
		})
	})
}

// setPassword lets those who are at a table stay, and the big screens that show one. Everyone else needs the new password.
func (s *server) setPassword(c echo.Context) error {
	var wanted wire.Secret
	err := readJSON(c, &wanted)
	password := strings.TrimSpace(wanted.Secret)
	if err == nil && password != "" {
		password, err = names.CleanPassword(password)
	}
	if err != nil {
		return err
	}
	_, guests := s.survey()
	present := slices.AppendSeq(s.sockets.players(), maps.Keys(guests))
	err = s.store.ChangeParty(func(party *persist.Party) {
		party.Password = password
		clear(party.Admitted)
		for _, id := range present {
			if password != "" {
				party.Admitted[id] = true
			}
		}
	})
	if err != nil {
		return err
	}
	s.sockets.dismiss((*session).barred)
	return s.acted(c, "set the password", "on", password != "")
}

func (s *server) backup(c echo.Context) error {
	header := c.Response().Header()
	_ = http.NewResponseController(c.Response()).SetWriteDeadline(time.Now().Add(backupTime)) // Without, it has the usual minute.
	header.Set("Content-Type", "application/octet-stream")
	header.Set("Content-Disposition", `attachment; filename="blackjack.db"`)
	if err := s.store.WriteBackup(c.Response()); err != nil {
		header.Del("Content-Type")
		header.Del("Content-Disposition")
		return err
	}
	s.log.Info("host took a backup")
	return nil
}
