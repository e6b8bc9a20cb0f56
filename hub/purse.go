package hub

import (
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// purse is where a member's stakes come from.
type purse interface {
	free() int
	// hold stakes chips, or takes them back if negative. It returns what was free before, and refuses more than that.
	hold(chips int) (free int, ok bool)
	// restake sets the whole stake of a round that is being restored.
	restake(chips int) (ok bool)
}

// wallet is a player's own chips, which all tables share.
type wallet struct {
	player    *persist.Player
	tableCode string
}

func (w wallet) free() int                  { return w.player.Free() }
func (w wallet) hold(chips int) (int, bool) { return w.player.Hold(w.tableCode, chips) }
func (w wallet) restake(chips int) bool     { return w.player.SetHold(w.tableCode, chips) }

// houseMoney is a bot's at an ordinary table, where it can afford anything.
type houseMoney struct{}

func (houseMoney) free() int            { return table.Unlimited }
func (houseMoney) hold(int) (int, bool) { return table.Unlimited, true }
func (houseMoney) restake(int) bool     { return true }

// stack is tournament chips, which never leave their table.
type stack struct{ chips, staked int }

func (s *stack) free() int { return s.chips - s.staked }

func (s *stack) hold(chips int) (int, bool) {
	free := s.free()
	return free, s.restake(s.staked + chips)
}

func (s *stack) restake(chips int) bool {
	if chips > s.chips {
		return false
	}
	s.staked = chips
	return true
}
