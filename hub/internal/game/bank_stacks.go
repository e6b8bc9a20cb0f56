package game

import "cmp"

// stacks is the bank of chips that never leave their table, by player ID. Anyone else has none.
type stacks map[string]*stack

func (stacks) inWallets() bool { return false }

func (b stacks) purseOf(player Player) purse { return cmp.Or(b[player.ID], &stack{}) }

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

func (s *stack) settle(net int) { *s = stack{chips: s.chips + net} }
