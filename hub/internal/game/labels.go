package game

import (
	"cmp"
	"slices"

	"github.com/blackjack/blackjack/hub/internal/names"
)

// labelOf is the name under which a member is shown here, and empty if they have no seat.
func (s *seating) labelOf(m *member) string {
	if !s.labelled {
		s.relabel()
	}
	return m.label
}

// relabel names each seated member so that no two look alike. Whoever had a name
// here first keeps it plain, and a later Sam is "Sam (2)".
func (s *seating) relabel() {
	seated := s.seated()
	for _, m := range seated {
		s.noteName(m)
	}
	slices.SortFunc(seated, func(a, b *member) int { return cmp.Compare(a.arrival, b.arrival) })
	taken := make([]string, len(seated))
	for i, m := range seated {
		m.label, taken[i] = names.Apart(m.labelFrom.name, m.labelFrom.skeleton, taken[:i])
	}
	s.labelled = true
}

// noteName counts a member who takes a different name as the latest to arrive, so that nobody can take over another's.
func (s *seating) noteName(m *member) {
	name := cmp.Or(m.fixedName, m.shownName)
	if name == m.labelFrom.name {
		return
	}
	skeleton := names.Skeleton(name)
	if m.labelFrom.name != "" && skeleton != m.labelFrom.skeleton {
		s.arrivals++
		m.arrival = s.arrivals
	}
	m.labelFrom.name, m.labelFrom.skeleton = name, skeleton
}
