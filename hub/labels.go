package hub

import (
	"cmp"
	"slices"

	"github.com/blackjack/blackjack/hub/internal/names"
)

// relabel names each seated member so that no two look alike. Whoever had a name
// here first keeps it plain, and a later Sam is "Sam (2)".
func (s *seating) relabel() {
	if s.labelled {
		return
	}
	seated := s.seated()
	for _, m := range seated {
		s.noteName(m)
	}
	slices.SortFunc(seated, func(a, b *member) int { return cmp.Compare(a.arrival, b.arrival) })
	taken := make([]string, len(seated))
	for i, m := range seated {
		m.label, taken[i] = names.Apart(m.known.name, m.known.skeleton, taken[:i])
	}
	s.labelled = true
}

// readNames takes up any name that has changed.
func (s *seating) readNames() {
	for _, m := range s.members {
		if name := nameOf(m.player); name != m.name {
			m.name, s.labelled = name, false
		}
	}
}

// noteName counts a member who takes a different name as the latest to arrive, so that nobody can take over another's.
func (s *seating) noteName(m *member) {
	name := cmp.Or(m.enteredAs, m.name)
	if name == m.known.name {
		return
	}
	skeleton := names.Skeleton(name)
	if m.known.name != "" && skeleton != m.known.skeleton {
		s.arrivals++
		m.arrival = s.arrivals
	}
	m.known.name, m.known.skeleton = name, skeleton
}
