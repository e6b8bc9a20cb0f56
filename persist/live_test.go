package persist

import (
	"errors"
	"maps"
	"os"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

// failAfterTheHeader has the next commit take effect and then fail, as it does when its last sync fails.
func failAfterTheHeader(store *Store) {
	store.file.transact = func(db *bolt.DB, write func(*bolt.Tx) error) error {
		store.file.transact = (*bolt.DB).Update
		return errors.Join(db.Update(write), errors.New("input/output error"))
	}
}

func TestAWriteThatFailsAfterItsHeaderHasNoEffect(t *testing.T) {
	for name, write := range map[string]func(*Store, *Player) error{
		"a gift":        func(_ *Store, p *Player) error { return p.Give(100) },
		"a taking back": func(_ *Store, p *Player) error { return p.Give(-100) },
		"a stack":       func(_ *Store, p *Player) error { return p.IssueStack(1, 500) },
		"an erasure":    func(_ *Store, p *Player) error { return p.Erase() },
		"a link":        func(s *Store, p *Player) error { return s.Link("AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", p.ID()) },
		"a new night":   func(s *Store, _ *Player) error { _, err := s.SaveNight(CasinoNight{}); return err },
		"a password":    func(s *Store, _ *Player) error { return s.ChangeParty(func(p *Party) { p.Password += "x" }) },
	} {
		t.Run(name, func(t *testing.T) {
			played, id := playedStore(t, 2)
			after := func(fail, retry bool) map[string]string {
				dir := copyOf(t, played)
				store := open(t, dir, Options{})
				p := must(store.Player(id))
				if fail {
					if failAfterTheHeader(store); !errors.Is(write(store, p), ErrNotSaved) {
						t.Fatal("it did not fail")
					}
				}
				if retry {
					check(t, write(store, p))
				}
				check(t, store.Close())
				return records(t, File(dir))
			}
			wantRecords(t, after(true, false), after(false, false))
			wantRecords(t, after(true, true), after(false, true))
		})
	}
}

func wantRecords(t *testing.T, got, want map[string]string) {
	t.Helper()
	if !maps.Equal(got, want) {
		t.Errorf("the store holds %q, want %q", got, want)
	}
}

func TestAnUnguardedStoreWritesNothingButItsFile(t *testing.T) {
	dir := t.TempDir()
	store := open(t, dir, Options{})
	check(t, must(store.Player("ada")).Give(10))
	check(t, store.Close())
	if files := must(os.ReadDir(dir)); len(files) != 1 || store.Safety() != (Safety{}) || must(Check(File(dir), table.Shuffle)).Chips != 1010 {
		t.Errorf("the folder holds %v", files)
	}
}
