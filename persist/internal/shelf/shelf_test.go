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

// listed has the commits 11 to 14 in three lists. Only the second list's snapshot was taken, and more have failed since.
func listed(t *testing.T) (s Shelf, taken Snapshot) {
	s = Shelf(t.TempDir())
	changes := ChangesAfter(10)
	defer changes.End()
	begin := func(keys ...string) Snapshot {
		next := s.Next(noon)
		changes.Begin(s, next)
		for _, key := range keys {
			changes.Add([]Change{{Bucket: []byte("players"), Key: []byte(key)}})
		}
		return next
	}
	begin("before")
	taken = begin("a", "b")
	put(t, taken.Path, 1)
	begin()
	begin()
	begin("c")
	s.Thin(noon)
	return s, taken
}

func since(s Shelf, taken Snapshot) (keys string, upTo uint64) {
	upTo = s.ChangesSince(taken, func(c Change) { keys += string(c.Bucket[:1]) + string(c.Key) })
	return keys, upTo
}

func TestChangesOutliveFailedSnapshots(t *testing.T) {
	s, taken := listed(t)
	if keys, upTo := since(s, taken); keys != "papbpc" || upTo != 14 || len(s.files()) != 3 {
		t.Errorf("got %q up to %d in %v", keys, upTo, s.files())
	}
	if _, upTo := since(s, Snapshot{Number: taken.Number - 1}); upTo != 0 {
		t.Errorf("an older snapshot, whose own list has gone, is brought up to %d", upTo)
	}
}

func TestAListThatIsCutOrAlteredIsNeverTakenForWhole(t *testing.T) {
	s, taken := listed(t)
	path := s.path(file{taken.Number, changesName})
	sound, _ := os.ReadFile(path)
	for at := range sound {
		flipped := slices.Clone(sound)
		flipped[at] ^= 1 << (at % 8)
		for _, harmed := range [][]byte{sound[:at], flipped} {
			if err := os.WriteFile(path, harmed, 0o600); err != nil {
				t.Fatal(err)
			}
			keys, upTo := since(s, taken)
			if !slices.Contains([]string{"pc", "papc", "papbpc"}, keys) || keys != "papbpc" && upTo != 0 {
				t.Errorf("harmed at byte %d, it gives %q up to %d", at, keys, upTo)
			}
		}
	}
}

func TestNoDiskHasRoomForEverything(t *testing.T) {
	if s := Shelf(t.TempDir()); !s.HasRoom(1) || s.HasRoom(1<<62) {
		t.Errorf("room for a byte: %t, and for all: %t", s.HasRoom(1), s.HasRoom(1<<62))
	}
}
