package pages

import (
	"testing"

	"pgregory.net/rapid"
)

func TestAKeyIsLostIfAnyHoleHasIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, lost := Damage{holes: map[string][]span{}}, [20]bool{}
		for range rapid.IntRange(0, 6).Draw(t, "holes") {
			from := rapid.IntRange(0, len(lost)-1).Draw(t, "from")
			before := rapid.IntRange(from+1, len(lost)).Draw(t, "before")
			if before == len(lost) {
				d.LoseFrom([]byte("b"), []byte{byte(from)})
			} else {
				d.lose("b", span{[]byte{byte(from)}, []byte{byte(before)}})
			}
			for key := from; key < before; key++ {
				lost[key] = true
			}
		}
		for key, want := range lost {
			if d.Lost([]byte("b"), []byte{byte(key)}) != want || d.Lost([]byte("other"), []byte{byte(key)}) {
				t.Fatalf("key %d among %v", key, d.holes)
			}
		}
	})
}
