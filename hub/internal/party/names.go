package party

import (
	"cmp"
	"strings"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/persist"
)

// Names decides what players and their tables may be called.
type Names struct {
	door       *Door
	tournament Tournament
	night      Night
}

// Choose takes the name that a player arrives with. A muted player is let in under their old one.
func (n *Names) Choose(player *persist.Player, typed string) error {
	if blank(typed) || n.door.Check(Speak, Caller{Player: player.ID()}) != nil {
		return nil
	}
	name, err := names.Clean(typed)
	if err == nil {
		player.SetName(name)
	}
	return err
}

// CheckTableName says why the player may not give a table that name, if they may not.
func (n *Names) CheckTableName(playerID, typed string) error {
	if blank(typed) {
		return nil
	}
	return n.door.Check(Speak, Caller{Player: playerID})
}

// impose is the host's renaming. It gives even a visitor a record, or the name would go when they next leave their table.
func (n *Names) impose(player *persist.Player, typed string) error {
	name, err := names.Clean(typed)
	if err == nil {
		err = player.Keep()
	}
	if err != nil {
		return err
	}
	player.SetName(name)
	return cmp.Or(n.tournament.RenameEntrant(player.ID(), name), n.night.Rename(player.ID(), name))
}

func blank(typed string) bool { return strings.TrimSpace(typed) == "" }

func shownName(player *persist.Player) string { return names.Shown(player.Profile().Name, player.ID()) }
