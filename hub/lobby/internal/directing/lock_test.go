package directing

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestFakeTimePassesWhileALockIsWaitedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lock, start := NewLock(), time.Now()
		lock.Lock()
		time.AfterFunc(time.Second, lock.Unlock)
		lock.Lock()
		if waited := time.Since(start); waited != time.Second {
			t.Errorf("the second taker waited %v", waited)
		}
	})
}
