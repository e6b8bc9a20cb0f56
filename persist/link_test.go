package persist

import (
	"errors"
	"sync/atomic"
	"testing"
)

func TestLinksAreCountedAsTheyAreSavedAndAfterARestart(t *testing.T) {
	var full atomic.Bool
	dir, phone, tablet := t.TempDir(), NewDevice(), NewDevice()
	store := open(t, dir, Options{BeforeCommit: func() error {
		if full.Load() {
			return errors.New("the disk is full")
		}
		return nil
	}})
	want := func(when string, ada, ben int) {
		t.Helper()
		if store.Links("ada") != ada || store.Links("ben") != ben {
			t.Errorf("%s, Ada has %d links and Ben %d, want %d and %d", when, store.Links("ada"), store.Links("ben"), ada, ben)
		}
	}
	check(t, errors.Join(store.Link(phone, "ada"), store.Link(phone, "ada"), store.Link(tablet, "ada")))
	want("with one device linked twice", 2, 0)
	check(t, store.Link(tablet, "ben"))
	want("once the tablet has moved", 1, 1)
	full.Store(true)
	if err := store.Link(phone, "ben"); !errors.Is(err, ErrNotSaved) {
		t.Errorf("on a full disk, got %v", err)
	}
	want("after a link that was not saved", 1, 1)
	check(t, store.Close())
	store = open(t, dir, Options{})
	want("after a restart", 1, 1)
}
