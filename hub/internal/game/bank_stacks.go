package game

// stacks is the bank of chips that never leave their table. It holds what each player starts with, by ID.
type stacks map[string]int

func (stacks) ownChips() bool { return false }

func (b stacks) purseOf(player Player) purse { return &stack{chips: b[player.ID]} }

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
