package persist

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	bolt "go.etcd.io/bbolt"
)

// upgradePattern names the drafts that are made under the store's lock. It falls within draftPattern.
const upgradePattern = ".blackjack-draft-upgrade-*"

// upgrade replaces a locked store with a copy in the latest format. It never writes to the old
// file, and its last step is one rename, so a crash leaves either store whole.
type upgrade struct {
	old  *bolt.DB
	path string
	from int

	draft, kept string
	// madeKept is false if an earlier attempt had kept the same bytes.
	madeKept bool
}

func (u *upgrade) steps() []func() error {
	return []func() error{u.clear, u.copy, u.migrate, u.keep, u.replace}
}

// run takes the steps and lets go of the old file. After a failure the folder is as it was.
func (u *upgrade) run(steps []func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			u.undo()
			return errors.Join(fmt.Errorf("it has format %d and was left untouched, since its upgrade failed: %w", u.from, err), u.old.Close())
		}
	}
	// A server of format 1 that is waiting for this lock would run on the replaced file, so it must give up first.
	time.AfterFunc(2*lockTimeout, func() { _ = u.old.Close() })
	return nil
}

// clear frees the space that interrupted attempts took.
func (u *upgrade) clear() error {
	removeDrafts(filepath.Dir(u.path), upgradePattern, always)
	return nil
}

func (u *upgrade) copy() (err error) {
	u.draft, err = draftCopy(u.path, upgradePattern)
	return err
}

func (u *upgrade) migrate() error { return migrateDraft(u.draft) }

// keep copies the old store to the first of blackjack.db.format1, blackjack.db.format1-2 and so on that holds nothing else.
func (u *upgrade) keep() error {
	first := fmt.Sprintf("%s.format%d", u.path, u.from)
	u.kept = first
	for n := 2; exists(u.kept); n++ {
		if sameOutput(bytesOf(u.kept), bytesOf(u.path)) {
			return nil
		}
		u.kept = fmt.Sprintf("%s-%d", first, n)
	}
	err := copyDurably(u.path, u.kept, upgradePattern)
	u.madeKept = err == nil
	return err
}

func (u *upgrade) replace() error { return replaceLocked(u.old, u.draft) }

// undo leaves the kept file if the draft has gone: on Windows, another server may have taken over.
func (u *upgrade) undo() {
	if os.Remove(u.draft) == nil && u.madeKept {
		_ = os.Remove(u.kept) // The next attempt uses one that stays.
	}
}

// inLatestFormat lets read look at a store, or else at an upgraded copy that it makes in dir for the while.
func inLatestFormat(tx *bolt.Tx, dir string, read func(*bolt.Tx) error) error {
	if olderFormat(tx) == 0 {
		return read(tx)
	}
	draft, err := upgradedCopy(tx, dir)
	if err != nil {
		return err
	}
	return errors.Join(inspect(draft, read), os.Remove(draft))
}

func upgradedCopy(tx *bolt.Tx, dir string) (draft string, err error) {
	if draft, err = writeDraft(dir, pagesOf(tx)); err != nil || olderFormat(tx) == 0 {
		return draft, err
	}
	if err := migrateDraft(draft); err != nil {
		return "", errors.Join(err, os.Remove(draft))
	}
	return draft, nil
}

// migrateDraft brings a copy of a store to the latest format and checks it. It reads only what a
// server reads as it starts and deals no round, so it passes every store that could be served before.
func migrateDraft(draft string) error {
	if err := updateFile(draft, migrate); err != nil {
		return err
	}
	var unreadable error
	err := inspect(draft, func(tx *bolt.Tx) error {
		_, partyErr := readParty(tx)
		_, tablesErr := readTables(tx)
		_, tournamentErr := readTournament(tx)
		unreadable = errors.Join(partyErr, tablesErr, tournamentErr)
		return nil
	})
	if err != nil {
		return errors.New("the upgraded copy failed its check: " + err.Error()) // No ErrDamaged, for the store is sound.
	}
	return unreadable
}
