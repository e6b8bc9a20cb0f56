package party

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"
)

func TestFreshDevicesBuyNoMoreGuessesAtThePassword(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var g guesses
		device := 0
		taken := func(at target, tries int) (n int) {
			for range tries {
				if device++; g.count(strconv.Itoa(device), at, false) == nil {
					n++
				}
			}
			return n
		}
		// A crowd that guesses elsewhere fills the memory, which must not wipe the password's count.
		first := taken(thePassword, anyGuessBurst-1)
		taken(tooLongToFind, maxGuessers)
		if all := first + taken(thePassword, anyGuessBurst); all != anyGuessBurst {
			t.Errorf("%d guesses were taken, want %d", all, anyGuessBurst)
		}
		time.Sleep(anyGuessEvery)
		if more := taken(thePassword, 5); more != 1 {
			t.Errorf("%d more were taken after a rest, want 1", more)
		}
	})
}
