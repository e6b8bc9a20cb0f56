package hub

import (
	"cmp"
	"slices"

	"github.com/blackjack/blackjack/hub/internal/names"
)

// labels names each seated member so that no two look alike. Whoever had a name
// here first keeps it plain, and a later Sam is "Sam (2)".
func (s *seating) labels() map[*member]string {
	seated := s.seated()
	for _, m := range seated {
		s.noteName(m)
	}
	slices.SortFunc(seated, func(a, b *member) int { return cmp.Compare(a.arrival, b.arrival) })
	labels, taken := make(map[*member]string, len(seated)), make([]string, 0, len(seated))
	for _, m := range seated {
		label, skeleton := names.Apart(m.known.name, m.known.skeleton, taken)
		labels[m], taken = label, append(taken, skeleton)
	}
	return labels
}

// noteName counts a member who takes a different name as the latest to arrive, so that nobody can take over another's.
func (s *seating) noteName(m *member) {
	name := cmp.Or(m.enteredAs, m.name())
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
