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

func (s *server) hostRoutes(host *echo.Group) {
	host.GET("", s.console)
	host.PUT("/password", s.setPassword)
	host.GET("/backup", s.backup)
	host.POST("/tables", s.hostMakesTable)
	host.PATCH("/tables/:code", s.changeTable)
	host.DELETE("/tables/:code", s.closeTable)
	host.POST("/tournament", s.openTournament)
	host.PATCH("/tournament", s.changeTournament)
	host.DELETE("/tournament", s.clearTournament)
	host.GET("/records", s.findRecords)
	host.PATCH("/players/:id", s.withGuest(s.changeGuest))
	host.POST("/players/:id/chips", s.withGuest(s.giveChips))
	host.POST("/players/:id/link-code", s.withGuest(s.reattach))
}

// forHost goes by the key alone, never by where a request comes from. The key
// is too long to find, so guests who share an address with a guesser cannot lock the host out.
func (s *server) forHost(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		key := bearerToken(c)
		if sameSecret(key, s.store.Party().HostKey) {
			return next(c)
		}
		if key != "" { // Asking without one is no guess.
			if err := s.guesses.count("host key from "+c.RealIP(), "", false); err != nil {
				return err
			}
		}
		return wire.Errorf(wire.BadKey, "That needs the host's key. Open the host's link that the server printed when it started.")
	}
}

// acted logs an act of the host's and answers with the console as it now stands.
func (s *server) acted(c echo.Context, act string, details ...any) error {
	s.log.Info("host "+act, details...)
	return s.console(c)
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

func (s *server) console(c echo.Context) error {
	party := s.store.Party()
	tables, guests := s.survey()
	for id, sanction := range party.Sanctions {
		guest := guests[id]
		guest.Player, guest.Name = id, cmp.Or(guest.Name, sanction.Name)
		guest.Muted, guest.Banned, guest.KickedFrom = sanction.Muted, sanction.Banned, sanction.KickedFrom
		guests[id] = guest
	}
	console := wire.Console{GuestURL: s.guestURL(c), Password: party.Password, Tables: tables, Tournament: s.lobby.Tournament(), Guests: []wire.Guest{}}
	console.CannotSave = !s.store.Healthy()
	console.NoGuests = s.options.GuestSeen != nil && !s.options.GuestSeen() && time.Since(s.started) >= patienceForGuests
	for _, id := range slices.Sorted(maps.Keys(guests)) {
		player, err := s.store.Player(id)
		if err != nil {
			return err
		}
		guest, account := guests[id], player.Account()
		player.Release()
		guest.Balance, guest.Rounds = account.Balance, account.Stats.Rounds
		slices.Sort(guest.Tables)
		console.Guests = append(console.Guests, guest)
	}
	slices.SortStableFunc(console.Guests, func(a, b wire.Guest) int { return cmp.Compare(a.Name, b.Name) })
	return c.JSON(http.StatusOK, console)
}

// setPassword lets those who are at a table stay. Everyone else needs the new password.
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
	_, present := s.survey()
	err = s.store.ChangeParty(func(party *persist.Party) {
		party.Password = password
		clear(party.Admitted)
		for id := range present {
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
