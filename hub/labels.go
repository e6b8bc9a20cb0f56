package hub

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/blackjack/blackjack/hub/internal/names"
)

// labels names each seated member so that no two look alike. Whoever came
// first keeps the plain name, and a later Sam is "Sam (2)".
func (s *seating) labels() map[*member]string {
	seated := s.seated()
	slices.SortFunc(seated, func(a, b *member) int { return cmp.Compare(a.arrival, b.arrival) })
	labels, taken := make(map[*member]string, len(seated)), make([]string, 0, len(seated))
	for _, m := range seated {
		name := m.name()
		if name != m.known.name {
			m.known.name, m.known.skeleton = name, names.Skeleton(name)
		}
		label, skeleton := name, m.known.skeleton
		for n := 2; slices.Contains(taken, skeleton); n++ {
			label = fmt.Sprintf("%s (%d)", name, n)
			skeleton = names.Skeleton(label)
		}
		labels[m], taken = label, append(taken, skeleton)
	}
	return labels
}
