package night

import (
	"testing"
	"time"

	"github.com/blackjack/blackjack/persist"
)

// Fake time cannot leap as a server's does when its process is stopped and goes on.
func TestAServerThatSleptCountsOneTick(t *testing.T) {
	now := time.Now()
	e := evening{CasinoNight: &persist.CasinoNight{Left: time.Hour}, counted: now}
	if late, slept := e.spent(now.Add(2*time.Second)), e.spent(now.Add(20*time.Minute)); late != 2*time.Second || slept != time.Second {
		t.Errorf("a late tick counts %v, and a sleep %v", late, slept)
	}
}
