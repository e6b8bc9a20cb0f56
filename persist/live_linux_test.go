package persist

import (
	"errors"
	"strings"
	"syscall"
	"testing"
)

func TestAStoreGoesOnAfterAFailedRemap(t *testing.T) {
	dir := t.TempDir()
	store := open(t, dir, Options{})
	p := must(store.Player("ada"))
	check(t, p.Give(10))
	store.file.db.MmapFlags = syscall.MAP_HUGETLB // No ordinary file can be mapped so.
	large := func(party *Party) { party.Password = strings.Repeat("x", 1<<20) }
	if err := store.ChangeParty(large); !errors.Is(err, ErrNotSaved) || !strings.Contains(err.Error(), "mmap") {
		t.Fatalf("got %v", err)
	}
	must(p.History(1))
	if !inUse(File(dir)) {
		t.Error("the store has let go of its lock")
	}
	check(t, errors.Join(store.ChangeParty(large), p.Give(10), store.Close()))
	wantChips(t, File(dir), 1020)
}
