package party

import (
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestALinkCodeRunsOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var links linkCodes
		code, err := links.issue("ada", false)
		time.Sleep(linkCodeLife - time.Second)
		inTime := links.find(code).playerID
		time.Sleep(time.Second)
		if late := links.find(code).playerID; err != nil || inTime != "ada" || late != "" {
			t.Errorf("found %q in time and %q late: %v", inTime, late, err)
		}
	})
}

func TestLinkCodesAreBoundedUntilTheyRunOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var links linkCodes
		issued := 0
		for player := range maxLinkCodes + 1 {
			if _, err := links.issue(strconv.Itoa(player), false); err == nil {
				issued++
			}
		}
		time.Sleep(linkCodeLife + time.Second)
		if _, err := links.issue("ada", false); issued != maxLinkCodes || err != nil {
			t.Errorf("%d were issued, and one more after they ran out gave %v", issued, err)
		}
	})
}

// Go compares two times by the monotonic clock if both have it, and that stands still while a laptop sleeps.
func TestAnExpiryKnowsOnlyTheWallClock(t *testing.T) {
	if expiry := expiryIn(linkCodeLife); strings.Contains(expiry.String(), "m=") {
		t.Errorf("got %v", expiry)
	}
}
