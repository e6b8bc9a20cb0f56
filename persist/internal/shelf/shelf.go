// Package shelf keeps the folder of a store's snapshots, and the lists of what has changed since them.
package shelf

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The erase sheet and docs/data.md state these.
const (
	keptRecent = 6
	keptFor    = 7 * 24 * time.Hour
	keptBytes  = 512 << 20
)

const (
	snapshotName = "20060102-150405Z.db"
	changesName  = "changes"
)

// Shelf is the folder's path. A file's name in it begins with a rising number, since a machine's clock can go back.
type Shelf string

// In is the shelf of a data folder.
func In(dir string) Shelf { return Shelf(filepath.Join(dir, "snapshots")) }

// Snapshot is a copy of the store.
type Snapshot struct {
	Path   string
	Number int
	Taken  time.Time
}

type file struct {
	number int
	rest   string
}

func (s Shelf) path(f file) string {
	return filepath.Join(string(s), fmt.Sprintf("%06d-%s", f.number, f.rest))
}

// files lists the lowest number first, and leaves out what anyone else has put there.
func (s Shelf) files() (files []file) {
	entries, _ := os.ReadDir(string(s)) // A shelf that cannot be read has nothing to offer.
	for _, entry := range entries {
		digits, rest, _ := strings.Cut(entry.Name(), "-")
		number, err := strconv.Atoi(digits)
		if f := (file{number, rest}); err == nil && filepath.Base(s.path(f)) == entry.Name() {
			files = append(files, f)
		}
	}
	slices.SortFunc(files, func(a, b file) int { return cmp.Compare(a.number, b.number) })
	return files
}

// Snapshots lists the newest first.
func (s Shelf) Snapshots() (snapshots []Snapshot) {
	for _, f := range slices.Backward(s.files()) {
		if taken, err := time.Parse(snapshotName, f.rest); err == nil {
			snapshots = append(snapshots, Snapshot{Path: s.path(f), Number: f.number, Taken: taken})
		}
	}
	return snapshots
}

// Newest is the zero value if there is none.
func (s Shelf) Newest() Snapshot { return append(s.Snapshots(), Snapshot{})[0] }

// Next names a snapshot that is about to be taken.
func (s Shelf) Next(now time.Time) Snapshot {
	f := file{number: 1, rest: now.UTC().Format(snapshotName)}
	if files := s.files(); len(files) > 0 {
		f.number += files[len(files)-1].number
	}
	return Snapshot{Path: s.path(f), Number: f.number, Taken: now}
}

// Thin deletes what is no longer kept. It reports no failure, since the next thinning tries again.
func (s Shelf) Thin(now time.Time) {
	snapshots := s.Snapshots()
	if len(snapshots) == 0 {
		return
	}
	for _, f := range s.files() {
		if f.rest == changesName && f.number < snapshots[0].Number {
			_ = os.Remove(s.path(f))
		}
	}
	room := keptBytes - sizeOf(snapshots[0].Path)
	for i, older := range snapshots[1:] {
		lastOfItsDay := dayOf(older) != dayOf(snapshots[i])
		size := sizeOf(older.Path)
		if (1+i < keptRecent || lastOfItsDay) && now.Sub(older.Taken) < keptFor && size <= room {
			room -= size
		} else {
			_ = os.Remove(older.Path)
		}
	}
}

func dayOf(snapshot Snapshot) string { return snapshot.Taken.Local().Format(time.DateOnly) }

func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}
