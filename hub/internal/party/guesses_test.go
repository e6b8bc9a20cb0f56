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
				if device++; g.count(guesser{strconv.Itoa(device), "one address"}, at, false) == nil {
					n++
				}
			}
			return n
		}
		// A crowd that guesses elsewhere fills the memory, which must not wipe the password's count.
		first := taken(thePassword, everyone.burst-1)
		taken(tooLongToFind, maxGuessers)
		if all := first + taken(thePassword, everyone.burst); all != everyone.burst {
			t.Errorf("%d guesses were taken, want %d", all, everyone.burst)
		}
		time.Sleep(everyone.every)
		if more := taken(thePassword, 5); more != 1 {
			t.Errorf("%d more were taken after a rest, want 1", more)
		}
	})
}

func TestGuestsGetInWhileFreshDevicesGuess(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var g guesses
		judged := 0
		for n := range 600 {
			if g.count(guesser{strconv.Itoa(n), "the guesser's"}, thePassword, false) == nil {
				judged++
			}
			elsewhere, beside := guesser{"elsewhere" + strconv.Itoa(n), strconv.Itoa(n)}, guesser{"beside" + strconv.Itoa(n), "the guesser's"}
			if n%50 == 0 && (g.count(elsewhere, thePassword, false) != nil || g.count(elsewhere, thePassword, true) != nil) {
				t.Errorf("after %d guesses, a guest at another address who mistyped once was kept out", n)
			}
			if first, second := g.count(beside, thePassword, true), g.count(beside, thePassword, true); first != nil && second != nil {
				t.Fatalf("after %d guesses, a guest at the same address was refused twice", n)
			}
			time.Sleep(100 * time.Millisecond)
		}
		if most := everyone.burst + 60 + 1; judged > most {
			t.Errorf("%d guesses were judged in a minute, want %d at most", judged, most)
		}
	})
}

func TestNoNumberOfDevicesAndAddressesGuessesFast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var g guesses
		judged := 0
		for n := range 60_000 {
			if by := strconv.Itoa(n / 2); g.count(guesser{by, by}, thePassword, false) == nil {
				judged++
			}
			time.Sleep(time.Millisecond)
		}
		if most := 125 + 150; judged > most {
			t.Errorf("%d guesses were judged in a minute, want %d at most", judged, most)
		}
	})
}
