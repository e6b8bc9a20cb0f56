// Package party decides who may do what, and carries out what guests and the host ask about people.
// Every route and every command asks here. All of it is safe for concurrent use.
package party

import (
	"log/slog"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// Tables is what the party needs of the lobby's tables.
type Tables interface {
	All() []Table
	Find(code string) (Table, error)
}

// Table is what the party needs of a running table.
type Table interface {
	Summary() wire.Table
	// Overview also gives the name of each person who is there, by player ID.
	Overview() (table wire.ConsoleTable, people map[string]string, err error)
	Unseat(playerID string)
	// Forget drops an erased player's winnings and last result.
	Forget(playerID string)
}

// Tournament is what the party needs of the server's tournament.
type Tournament interface {
	Tournament() wire.Tournament
	// Entered reports whether a player is in one that has not finished.
	Entered(playerID string) bool
	Enter(playerID, name string) error
	Withdraw(playerID string) error
	RenameEntrant(playerID, name string) error
}

// Night is what the party needs of the server's night.
type Night interface {
	View(playerID string) wire.Night
	// Entered reports whether a player is one of Guests, who are those of a night that has not finished.
	Entered(playerID string) bool
	Guests() []*persist.Player
	Enter(player *persist.Player, entry wire.NightEntry) (table string, err error)
	// Withdraw is for a guest who has played no round.
	Withdraw(player *persist.Player) error
	Correct(player *persist.Player, chips int) error
	// Rename is for the nights that have finished. An empty name takes the player's out.
	Rename(playerID, name string) error
}

// Sockets is what the party needs of the open sockets.
type Sockets interface {
	// Players lists the IDs of those whose sockets have been let in.
	Players() []string
	// Dismiss ends each socket that has said hello and for whose caller why gives a reason.
	Dismiss(why func(Caller) error)
}

// Config is what a party acts on. Only GuestSeen may be left out.
type Config struct {
	Store      *persist.Store
	Tables     Tables
	Tournament Tournament
	Night      Night
	Sockets    Sockets
	Log        *slog.Logger
	// GuestSeen reports whether another device has ever connected.
	GuestSeen func() bool
}

// Party is a server's people, with a part for each job.
type Party struct {
	Door      *Door
	Password  *Password
	Names     *Names
	Entries   *Entries
	Records   *Records
	Links     *Links
	Claims    *Claims
	Guests    *Guests
	Sanctions *Sanctions
	Console   *Console
}

// New joins the parts.
func New(c Config) Party {
	guesses := &guesses{}
	door := &Door{store: c.Store, sockets: c.Sockets, guesses: guesses}
	names := &Names{door: door, tournament: c.Tournament, night: c.Night}
	guests := &Guests{store: c.Store, tables: c.Tables, tournament: c.Tournament, night: c.Night}
	password := &Password{store: c.Store, door: door, guests: guests, sockets: c.Sockets, guesses: guesses}
	links := &Links{store: c.Store, password: password, tables: c.Tables, tournament: c.Tournament, night: c.Night, sockets: c.Sockets, guesses: guesses}
	claims := &Claims{store: c.Store, links: links, guesses: guesses}
	return Party{
		Door: door, Password: password, Names: names, Guests: guests, Links: links, Claims: claims,
		Entries:   &Entries{names: names, links: links, tournament: c.Tournament, night: c.Night},
		Records:   &Records{store: c.Store, tables: c.Tables, tournament: c.Tournament, night: c.Night, claims: claims, log: c.Log},
		Sanctions: &Sanctions{store: c.Store, door: door, names: names, tables: c.Tables, tournament: c.Tournament},
		Console: &Console{
			store: c.Store, guests: guests, claims: claims, tournament: c.Tournament, night: c.Night, guestSeen: c.GuestSeen, started: time.Now(),
		},
	}
}
