package shelf

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

var noon = time.Date(2026, 6, 20, 12, 0, 0, 0, time.Local)

func put(t *testing.T, path string, size int64) {
	t.Helper()
	if err := os.WriteFile(path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(path, size); err != nil {
		t.Fatal(err)
	}
}

func ages(s Shelf, now time.Time) (all []time.Duration) {
	for _, snapshot := range s.Snapshots() {
		all = append(all, now.Sub(snapshot.Taken))
	}
	return all
}

func TestThinningKeepsTheRecentAndTheLastOfEachDayForAWeek(t *testing.T) {
	s, theirs := Shelf(t.TempDir()), "1-notes.txt"
	put(t, filepath.Join(string(s), theirs), 1)
	for hours := 10 * 24; hours >= 0; hours-- {
		now := noon.Add(-time.Duration(hours) * time.Hour)
		put(t, s.Next(now).Path, 1)
		s.Thin(now)
	}
	var want []time.Duration
	for _, hours := range []time.Duration{0, 1, 2, 3, 4, 5, 13, 37, 61, 85, 109, 133, 157} {
		want = append(want, hours*time.Hour)
	}
	if got := ages(s, noon); !slices.Equal(got, want) {
		t.Errorf("kept %v, want %v", got, want)
	}
	s.Thin(noon.Add(keptFor))
	if files, _ := os.ReadDir(string(s)); len(files) != 2 || ages(s, noon)[0] != 0 {
		t.Errorf("a week later there are %v, want the newest and %s", files, theirs)
	}
}

func TestThinningStaysWithinItsSizeButKeepsTheNewest(t *testing.T) {
	for size, want := range map[int64]int{keptBytes / 4: 4, keptBytes/4 + 1: 3, 2 * keptBytes: 1} {
		s := Shelf(t.TempDir())
		for range keptRecent {
			put(t, s.Next(noon).Path, size)
		}
		if s.Thin(noon); len(s.Snapshots()) != want || s.Snapshots()[0].Number != keptRecent {
			t.Errorf("of %d bytes each, kept %+v", size, s.Snapshots())
		}
	}
}

func TestTheNewestIsTheLastTakenThoughTheClockWentBack(t *testing.T) {
	s, then := Shelf(t.TempDir()), noon.AddDate(-50, 0, 0)
	put(t, s.Next(noon).Path, 1)
	put(t, s.Next(then).Path, 1)
	if s.Thin(then); len(s.Snapshots()) != 2 || !s.Snapshots()[0].Taken.Equal(then) {
		t.Errorf("kept %+v", s.Snapshots())
	}
}

func TestChangesOutliveFailedSnapshotsAndATornEnd(t *testing.T) {
	s := Shelf(t.TempDir())
	var changes Changes
	defer changes.End()
	begin := func(keys ...string) Snapshot {
		next := s.Next(noon)
		changes.Begin(s, next)
		for _, key := range keys {
			changes.Add([]Change{{Key: []byte(key)}})
		}
		return next
	}
	begin("before")
	taken := begin("a", "torn")
	put(t, taken.Path, 1)
	list := s.path(file{taken.Number, changesName})
	if err := os.Truncate(list, sizeOf(list)-1); err != nil {
		t.Fatal(err)
	}
	begin("b")
	s.Thin(noon)
	var keys []string
	s.ChangesSince(Snapshot{}, func(c Change) { keys = append(keys, string(c.Key)) })
	if !slices.Equal(keys, []string{"a", "b"}) {
		t.Errorf("got %q", keys)
	}
}

func TestNoDiskHasRoomForEverything(t *testing.T) {
	if s := Shelf(t.TempDir()); !s.HasRoom(1) || s.HasRoom(1<<62) {
		t.Errorf("room for a byte: %t, and for all: %t", s.HasRoom(1), s.HasRoom(1<<62))
	}
}
