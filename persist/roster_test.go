package persist

import (
	"runtime"
	"testing"
	"weak"
)

func TestAPlayerWhoIsUsedAfterTheirReleaseIsStillTheOnlyOne(t *testing.T) {
	store := open(t, t.TempDir(), Options{})
	stale := must(store.Player("ada"))
	stale.Release()
	runtime.GC()
	fresh := must(store.Player("ada"))
	defer fresh.Release()
	check(t, stale.Give(500))
	again := must(store.Player("ada"))
	defer again.Release()
	if stale != fresh || again != fresh || fresh.Free() != 1500 {
		t.Errorf("Ada is at %p, %p and %p, with %d free", stale, fresh, again, fresh.Free())
	}
}

func TestOnlyAPlayerInUseStaysInMemory(t *testing.T) {
	store := open(t, t.TempDir(), Options{})
	used, released := weak.Make(must(store.Player("ada"))), must(store.Player("bob"))
	released.Release()
	unused := weak.Make(released)
	runtime.GC()
	if used.Value() == nil || unused.Value() != nil {
		t.Errorf("the one in use is at %p, and the other at %p", used.Value(), unused.Value())
	}
}
