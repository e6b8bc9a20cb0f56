package persist

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/persist/internal/pages"
	"github.com/blackjack/blackjack/persist/internal/shelf"
	"github.com/blackjack/blackjack/table"
)

// repairPattern names the drafts of a repair. It falls within draftPattern.
const repairPattern = ".blackjack-draft-repair-*"

// Repaired is what [Repair] did.
type Repaired struct {
	Audit
	// Needed is false for a sound store, which was left as it is.
	Needed bool
	// Kept is where the damaged file is, and empty if it was missing.
	Kept string
	// Restore is the command that brings back chips which a server saved in another file, if one did.
	Restore string
	// Snapshot is when the one at hand was taken, and zero if there was none.
	Snapshot time.Time
	// Incomplete is set if there was no snapshot, or changes since it may be missing.
	Incomplete bool
	// Corrected counts the flipped bits that were put right.
	Corrected int
	// Losses has one or more for each player whose chips may not be what they were.
	Losses []Loss
}

// Repair replaces a damaged store, which no server may have open, by one made of each record that still passes its checksum
// and, for the rest, of the newest snapshot and the changes since. It never writes to the damaged file, and keeps it beside the new one.
func Repair(dir string, shuffle table.Shuffler) (Repaired, error) {
	path := behindLink(File(dir))
	audit, fault := auditFile(path, dir, shuffle)
	switch {
	case errors.Is(fault, ErrInUse) || runsRescued(dir):
		return Repaired{}, errStopFirst(path)
	case fault == nil:
		return Repaired{Audit: audit, Restore: restoreRescued(dir)}, nil
	case errors.Is(fault, errTooOld) || errors.Is(fault, fs.ErrNotExist) && len(shelf.In(dir).Snapshots()) == 0:
		return Repaired{}, fmt.Errorf("%s: %w", path, fault)
	}
	wreck, closeWreck, err := openWreck(path)
	if err != nil {
		return Repaired{}, err
	}
	removeDrafts(filepath.Dir(path), repairPattern, always)
	draft, repaired, err := rebuild(filepath.Dir(path), dir, wreck, shuffle)
	closeWreck()
	if err != nil {
		return Repaired{}, fmt.Errorf("%s: %w", path, err)
	}
	defer os.Remove(draft)
	if repaired.Kept, err = replaceStore(path, draft, "damaged"); err == nil {
		snapshotAfresh(dir)
		retireRescued(dir, func(rescued string) bool { return sameRecords(rescued, path) })
	}
	repaired.Restore = restoreRescued(dir)
	return repaired, err
}

// openWreck takes a missing file for an empty one.
func openWreck(path string) (wreck *io.SectionReader, closeIt func(), err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return io.NewSectionReader(nil, 0, 0), func() {}, nil
	}
	if err != nil {
		return nil, nil, err
	}
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, nil, errors.Join(err, file.Close())
	}
	return io.NewSectionReader(file, 0, size), func() { _ = file.Close() }, nil
}

// repair builds a store in a scratch file.
type repair struct {
	*scratch
	Repaired
	shuffle table.Shuffler
	damage  pages.Damage
	spares  spares
	// format is the damaged file's, or 0 if that is lost.
	format int
	survey survey
	// These mark the records that were not taken from the damaged file as they stood.
	rebuilt   map[string]bool // players, by ID
	restacked map[string]bool // guests' stacks, by player ID
	doubted   map[string]bool // tables, by code
}

// rebuild makes a checked draft in dir from what is left of a data folder's store.
func rebuild(dir, data string, wreck *io.SectionReader, shuffle table.Shuffler) (draft string, repaired Repaired, err error) {
	work, err := newScratch(dir, repairPattern)
	if err != nil {
		return "", repaired, err
	}
	defer work.discard()
	r := &repair{scratch: work, shuffle: shuffle, spares: newSpares(), rebuilt: map[string]bool{}, restacked: map[string]bool{}, doubted: map[string]bool{}}
	if err := errors.Join(migrate(work.tx), r.salvage(wreck)); err != nil {
		return "", repaired, err
	}
	if err := r.withSpares(data, r.mend); err != nil {
		return "", repaired, err
	}
	// The scratch file's freed pages have the records that were kept and then thrown out.
	if err := work.commit(); err != nil {
		return "", repaired, err
	}
	if draft, err = compact(work.tx, dir, repairPattern, nil); err != nil {
		return "", repaired, err
	}
	if r.Audit, err = auditFile(draft, dir, shuffle); err != nil {
		return "", repaired, errors.Join(fmt.Errorf("the repaired copy failed its check: %w", err), os.Remove(draft))
	}
	r.Needed, r.Corrected = true, r.damage.Corrected
	return draft, r.Repaired, nil
}

// salvage keeps what the damaged file vouches for, in the latest format, and its stale records as spares.
func (r *repair) salvage(wreck *io.SectionReader) (err error) {
	schema := pages.Schema{Buckets: bucketsOf(latestFormat()), Sound: isSound, Fits: fits}
	r.damage = pages.Salvage(wreck, wreck.Size(), schema, func(found pages.Find) {
		switch {
		case err != nil:
		case bytes.Equal(found.Key, formatKey):
			format, _ := strconv.Atoi(string(found.Value))
			r.format = max(r.format, format)
		case found.Stale:
			r.spares.addStale(found)
		default:
			err = r.keep(found.Bucket, found.Key, found.Value)
		}
	})
	if r.format > latestFormat() {
		return errNewerFormat(r.format)
	}
	if r.damage.Behind {
		r.damage.LoseFrom(roundsBucket, numberKey(r.damage.Sequences[string(roundsBucket)]+1))
	}
	for format := r.format + 1; err == nil && r.format > 0 && format <= latestFormat(); format++ {
		if rewrite := migrations[format].rewrite; rewrite != nil {
			err = rewrite(r.tx)
		}
	}
	return err
}

// mend runs the steps of a repair, each of which relies on those before. One named fill
// takes spares for lost records, and one named mend makes records agree with each other.
func (r *repair) mend() error {
	if r.kept == 0 && r.spares.empty() {
		return errors.New("nothing is left of it, and there is no snapshot: bring back a backup with blackjack restore, or move it away to start afresh")
	}
	for _, step := range []func() error{
		r.fillPlayers, r.mendHistories, r.fillOtherBuckets, r.mendParty, r.mendRecovery,
		r.fillTables, r.mendNight, r.mendTournament, r.mendTables, r.nameTheUntraced, r.warnOfUnseenLosses, r.renumber,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// doubts reports whether the damaged file may lack that record, or its last change.
func (r *repair) doubts(bucket, key []byte) bool {
	return r.damage.Behind || r.damage.Lost(bucket, key) && !r.has(bucket, key)
}

// renumber moves each sequence past its bucket's keys, and replaces the secrets that players may have seen.
func (r *repair) renumber() (err error) {
	for _, name := range [][]byte{roundsBucket, journalBucket, nightsBucket} {
		err = errors.Join(err, raiseSequence(r.tx.Bucket(name), lastNumber(r.tx.Bucket(name))))
	}
	return errors.Join(err, redrawSecrets(r.tx))
}

func raiseSequence(bucket *bolt.Bucket, to uint64) error {
	return bucket.SetSequence(max(bucket.Sequence(), to))
}
