package persist

import (
	"bytes"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/persist/internal/shelf"
	"github.com/blackjack/blackjack/table"
)

var everyBit = flag.Bool("every-bit", false, "flip each bit of a store's structure in turn, and not a few")

func editFile(t *testing.T, dir string, edit func(file []byte)) {
	file := must(os.ReadFile(File(dir)))
	edit(file)
	check(t, os.WriteFile(File(dir), file, 0o600))
}

// zeroPagesWith zeroes every page that has all the texts, freed ones too.
func zeroPagesWith(t *testing.T, dir string, texts ...string) {
	editFile(t, dir, func(file []byte) {
		for page := range slices.Chunk(file, os.Getpagesize()) {
			if !slices.ContainsFunc(texts, func(text string) bool { return !bytes.Contains(page, []byte(text)) }) {
				clear(page)
			}
		}
	})
}

func admitsUnnamedLosses(repaired Repaired) bool {
	return slices.ContainsFunc(repaired.Losses, func(l Loss) bool { return strings.Contains(l.What, "cannot be named") })
}

func wantLoss(t *testing.T, repaired Repaired, playerID, what string) {
	t.Helper()
	if !slices.ContainsFunc(repaired.Losses, func(l Loss) bool { return l.Player == playerID && strings.Contains(l.What, what) }) {
		t.Errorf("want %q of %q among %+v", what, playerID, repaired.Losses)
	}
}

// closedEvening has no snapshot.
func closedEvening(t *testing.T, last func(*evening)) (e *evening, dir string) {
	e = newEvening(t, 7)
	e.play(80)
	last(e)
	check(t, e.store.Close())
	return e, withoutSnapshots(t, e.dir)
}

func TestAFlippedBitInARecordIsPutRightAndNothingIsLost(t *testing.T) {
	_, dir := closedEvening(t, func(e *evening) { e.deal(&e.tables[0]) })
	want := records(t, File(dir))
	editFile(t, dir, func(file []byte) {
		for at := 0; bytes.Contains(file[at:], entryKey(3, "")); at++ {
			at += bytes.Index(file[at:], entryKey(3, ""))
			if bytes.Contains(file[at:at+30], []byte(`{"table"`)) { // It is the round, and not a player's entry for it.
				file[at+30] ^= 4
			}
		}
	})
	repaired := must(Repair(dir, table.Shuffle))
	got := records(t, File(dir))
	for _, undealt := range []string{"tables/BBBB", "tables/CCCC", "tables/NGHT"} {
		if got[undealt] == want[undealt] {
			t.Errorf("%s has kept a secret that may have been seen", undealt)
		}
		got[undealt] = want[undealt]
	}
	if wantRecords(t, got, want); repaired.Corrected != 1 || len(repaired.Losses) > 0 {
		t.Errorf("got %+v", repaired)
	}
	if again := must(Repair(dir, table.Shuffle)); again.Needed || len(readFolder(dir)) != 2 {
		t.Errorf("a second repair gave %+v among %q", again, readFolder(dir).names())
	}
}

// The start of a page has no checksum, nor have branches, the list of buckets or that of free pages.
func TestNoFlippedBitInTheStructureChangesABalanceUnseen(t *testing.T) {
	e, dir := closedEvening(t, func(*evening) {})
	sound, size, tried := usedPart(t, File(dir)), os.Getpagesize(), 0
	for at := 0; at < len(sound); at += size {
		length, page := 16, sound[at:]
		switch kind := binary.NativeEndian.Uint16(page[8:]); {
		case kind != 2:
			length = 80
		case binary.NativeEndian.Uint16(page[10:]) == uint16(len(bucketsOf(latestFormat()))) && page[16] == 1:
			length = 400
		}
		for bit := range 8 * length {
			if tried++; *everyBit || tried%499 == 0 {
				damaged := bytes.Clone(sound)
				damaged[at+bit/8] ^= 1 << (bit % 8)
				t.Run(fmt.Sprintf("page %d bit %d", at/size, bit), func(t *testing.T) { repairAndCompare(t, dir, e.erased, damaged) })
			}
		}
	}
}

func TestAPageThatMiscountsItsRecordsIsDamaged(t *testing.T) {
	_, dir := closedEvening(t, func(*evening) {})
	editFile(t, dir, func(file []byte) {
		for page := range slices.Chunk(file, os.Getpagesize()) {
			if bytes.Contains(page, []byte(`"granted"`)) {
				binary.NativeEndian.PutUint16(page[10:], binary.NativeEndian.Uint16(page[10:])-1)
			}
		}
	})
	if _, err := Open(dir, Options{}); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestWithNoSnapshotARecordIsRebuiltFromItsRounds(t *testing.T) {
	e, dir := closedEvening(t, func(e *evening) {
		for range 20 {
			e.settle(&e.tables[0])
		}
	})
	want, id := chipsIn(t, File(dir)), e.tables[0].Settled.Bets[0].Player
	zeroPagesWith(t, dir, id, `"granted"`)
	wantLoss(t, must(Repair(dir, table.Shuffle)), id, fmt.Sprintf("rebuilt from their rounds, with %d chips", want[id].own))
}

func TestAStakeThatARebuiltBalanceCannotCoverIsReturned(t *testing.T) {
	var bet table.Bet
	_, dir := closedEvening(t, func(e *evening) {
		e.settle(&e.tables[0])
		bet = table.Bet{Player: e.tables[0].Settled.Bets[0].Player, Amount: 5000}
		check(t, must(e.store.Player(bet.Player)).Give(5000))
		rich := Table{Code: "RICH", Rules: table.Classic(), Round: 1, Seats: []Seat{{Player: bet.Player}}}
		rich.Rules.MaxBet = 5000
		rich.Dealt = &table.Record{Rules: rich.Rules, Bets: []table.Bet{bet}}
		check(t, e.store.SaveTable(rich).Wait())
	})
	zeroPagesWith(t, dir, bet.Player, `"granted"`)
	wantLoss(t, must(Repair(dir, table.Shuffle)), bet.Player, "table RICH cannot go on, so their stake of 5000 is returned")
}

func TestALostHeaderNeitherLosesNorRepeatsTheLastSettlement(t *testing.T) {
	e, bare := closedEvening(t, func(e *evening) { e.settle(&e.tables[0]) })
	for _, sound := range []string{e.dir, bare} {
		for header := range 2 {
			dir := copyOf(t, sound)
			editFile(t, dir, func(file []byte) { clear(file[header*os.Getpagesize():][:os.Getpagesize()]) })
			if repaired := must(Repair(dir, table.Shuffle)); sound == bare {
				wantLoss(t, repaired, "", "last round or act that was saved may be undone")
			} else if repaired.Incomplete {
				t.Errorf("without header %d: got %+v", header, repaired)
			}
			if got, want := chipsIn(t, File(dir)), chipsIn(t, File(sound)); !maps.Equal(got, want) {
				t.Errorf("without header %d: got %v, want %v", header, got, want)
			}
			if got := must(open(t, dir, Options{}).RecoverTables())[0]; got.Dealt != nil || got.Round != e.tables[0].Round {
				t.Errorf("without header %d, the table is %+v", header, got)
			}
		}
	}
}

func TestAHistoryWithAGapKeepsItsOtherRoundsAndPlaysOn(t *testing.T) {
	dir, id := playedStore(t, 30)
	check(t, updateFile(File(dir), func(tx *bolt.Tx) error { return tx.Bucket(roundsBucket).Put(numberKey(12), []byte("unsealed")) }))
	dir = storeOf(t, bytes.ReplaceAll(must(os.ReadFile(File(dir))), []byte(`"number":12,`), []byte(`"number":99,`)))
	wantLoss(t, must(Repair(dir, winningShoe)), id, "has lost 1 round, which changes no balance")
	store := open(t, dir, Options{})
	p := must(store.Player(id))
	check(t, store.Settle(stake(t, p, 31, 10, winning)).Wait())
	rounds := len(must(p.History(HistoryLength)))
	check(t, store.Close())
	if audit := must(Check(File(dir), winningShoe)); rounds != 30 || audit.Chips != 1310 {
		t.Errorf("%d rounds and %+v", rounds, audit)
	}
}

func TestAMissingStoreComesBackFromItsSnapshotAndTheChangesSince(t *testing.T) {
	e := newEvening(t, 3)
	e.play(30)
	e.restart()
	e.play(30)
	device, leaver := NewDevice(), e.guests[1]
	check(t, errors.Join(e.guests[0].Give(10), e.store.Link(device, e.guests[0].ID()), e.guests[0].SetRecoveryCode("way back"), leaver.Give(10), leaver.Erase()))
	check(t, e.store.ChangeParty(func(party *Party) { party.Password = "new" }))
	den := Table{Code: "DDDD", Rules: table.Jackpot(), Round: 1, Pot: 1234}
	check(t, errors.Join(e.store.SaveTable(den).Wait(), e.store.DeleteTable("AAAA")))
	dir := e.image()
	want := chipsIn(t, File(dir))
	check(t, os.Remove(File(dir)))
	repaired := must(Repair(dir, table.Shuffle))
	if got := chipsIn(t, File(dir)); !maps.Equal(got, want) || repaired.Kept != "" {
		t.Errorf("got %v and %q, want %v", got, repaired.Kept, want)
	}
	store, id := open(t, dir, Options{}), e.guests[0].ID()
	if must(store.Identify(device)).ID() != id || must(store.Recover("way back")) != id || store.Party().Password != "new" || must(store.Player(leaver.ID())).Stored() {
		t.Error("a link, a recovery code, the password or an erasure is undone")
	}
	wantLoss(t, repaired, "", "Table DDDD is back from a copy, with a pot of 1234.")
	if first := must(store.RecoverTables())[0]; first.Code != "BBBB" || first.Round != e.tables[1].Round {
		t.Errorf("the first table is %+v", first)
	}
}

func TestARepairBringsBackTrainingUnlessItWasErasedAndShufflesShoes(t *testing.T) {
	e := newEvening(t, 3)
	e.play(10)
	visitor, leaver := must(e.store.Identify(NewDevice())).ID(), must(e.store.Identify(NewDevice())).ID()
	for _, id := range []string{visitor, leaver} {
		check(t, must(e.store.Player(id)).Train("hard 16|T H", true).Wait())
	}
	e.restart()
	check(t, errors.Join(must(e.store.Player(leaver)).Erase(), e.store.SaveTable(Table{Code: "0000", Rules: table.Classic(), Round: 1, Gone: table.Gone{1}}).Wait()))
	dir := e.image()
	check(t, os.Remove(File(dir)))
	must(Repair(dir, table.Shuffle))
	store := open(t, dir, Options{})
	if kept, erased := must(must(store.Player(visitor)).Training()), must(must(store.Player(leaver)).Training()); len(kept) != 1 || len(erased) != 0 {
		t.Errorf("the visitor has %v, and the one who left %v", kept, erased)
	}
	if first := must(store.RecoverTables())[0]; first.Code != "0000" || first.Gone != (table.Gone{}) {
		t.Errorf("the first table is %+v", first)
	}
}

func TestAPlayerWhoErasedTheirRecordAndCameBackDoesNotGetTheOldOne(t *testing.T) {
	for _, snapshotBetween := range []bool{false, true} {
		e := newEvening(t, 3)
		e.play(30)
		e.settle(&e.tables[0])
		e.restart()
		back := must(e.store.Player(e.tables[0].Settled.Bets[0].Player))
		back.SetName("Zebediah")
		check(t, back.Give(10))
		for range 3 {
			e.settle(&e.tables[0])
		}
		if check(t, errors.Join(back.Erase(), back.Give(70))); snapshotBetween {
			e.restart()
		}
		dir := e.image()
		want := chipsIn(t, File(dir))
		editFile(t, dir, func(file []byte) { clear(file[:2*os.Getpagesize()]) })
		must(Repair(dir, table.Shuffle))
		if got := chipsIn(t, File(dir)); !maps.Equal(got, want) || bytes.Contains(must(os.ReadFile(File(dir))), []byte("Zebediah")) {
			t.Errorf("with a snapshot between: %t, got %v, want %v and no name", snapshotBetween, got, want)
		}
	}
}

func TestRepairPassesOverSnapshotsThatAreDamagedOrAnotherStores(t *testing.T) {
	e := newEvening(t, 3)
	e.play(30)
	e.restart()
	check(t, e.store.Close())
	want, ours := chipsIn(t, File(e.dir)), shelf.In(e.dir)
	other, _ := playedStore(t, 1)
	check(t, os.WriteFile(ours.Next(time.Now()).Path, must(os.ReadFile(File(other))), 0o600))
	check(t, os.WriteFile(ours.Next(time.Now()).Path, []byte("damaged"), 0o600))
	zeroPagesWith(t, e.dir, `"granted"`)
	if must(Repair(e.dir, table.Shuffle)); !maps.Equal(chipsIn(t, File(e.dir)), want) {
		t.Errorf("got %v, want %v", chipsIn(t, File(e.dir)), want)
	}
}

func TestARepairOwnsUpWhenItsSparesAreHarmedToo(t *testing.T) {
	e := newEvening(t, 3)
	e.play(30)
	e.restart()
	e.play(30)
	shorter := must(os.ReadFile(changeListIn(e.dir)))
	e.play(5)
	for name, harm := range map[string]func(dir string) error{
		"nothing":         func(string) error { return nil },
		"the snapshot":    func(dir string) error { return os.Truncate(shelf.In(dir).Newest().Path, 100) },
		"the list":        func(dir string) error { return os.Remove(changeListIn(dir)) },
		"the list's end":  func(dir string) error { return os.WriteFile(changeListIn(dir), shorter, 0o600) },
		"the list's half": func(dir string) error { return os.Truncate(changeListIn(dir), int64(len(shorter)-1)) },
	} {
		dir := e.image()
		check(t, errors.Join(harm(dir), os.Truncate(File(dir), int64(2*os.Getpagesize()))))
		repaired := must(Repair(dir, table.Shuffle))
		if admitsUnnamedLosses(repaired) != (name != "nothing") {
			t.Errorf("without %s: got %+v", name, repaired.Losses)
		}
		copied := func(l Loss) bool { return strings.Contains(l.What, "its latest copy") }
		if slices.ContainsFunc(repaired.Losses, func(l Loss) bool { return copied(l) && l.Minor }) != (name == "nothing") {
			t.Errorf("without %s, a record that is back from its copy is wrongly weighed in %+v", name, repaired.Losses)
		}
	}
}

func TestARepairAfterARestoreDoesNotBringTheAbandonedChipsBack(t *testing.T) {
	e := newEvening(t, 3)
	e.play(30)
	backup := File(e.image())
	e.play(30)
	check(t, e.store.Close())
	_, _, err := Restore(e.dir, backup, table.Shuffle)
	check(t, errors.Join(err, os.Truncate(File(e.dir), int64(2*os.Getpagesize()))))
	if repaired := must(Repair(e.dir, table.Shuffle)); repaired.Incomplete || !maps.Equal(chipsIn(t, File(e.dir)), chipsIn(t, backup)) {
		t.Errorf("got %v and %+v, want %v", chipsIn(t, File(e.dir)), repaired, chipsIn(t, backup))
	}
}

func TestALaterVersionRepairsFromTheSnapshotsOfThisOne(t *testing.T) {
	e, _ := closedEvening(t, func(*evening) {})
	want := chipsIn(t, File(e.dir))
	check(t, os.Truncate(File(e.dir), 0))
	withMigrations(t, migration{adds: []string{"later"}})
	if must(Repair(e.dir, table.Shuffle)); !maps.Equal(chipsIn(t, File(e.dir)), want) {
		t.Errorf("got %v, want %v", chipsIn(t, File(e.dir)), want)
	}
}

func TestTheReleasedStoreIsRepairedWhicheverPageItLoses(t *testing.T) {
	sound := releasedStore(t)
	check(t, open(t, sound, Options{}).Close())
	old := usedPart(t, File(sound)+".format1")
	for at := 0; at < len(old); at += os.Getpagesize() {
		damaged := bytes.Clone(old)
		clear(damaged[at:][:os.Getpagesize()])
		t.Run(strconv.Itoa(at), func(t *testing.T) {
			// With no snapshot, a gift after a player's last round goes with their record.
			if got := repairAndCompare(t, sound, nil, damaged); got.wrong > 1 || got.unnamed > 0 {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestRepairLeavesANewerStoreAlone(t *testing.T) {
	_, dir := closedEvening(t, func(*evening) {})
	check(t, updateFile(File(dir), func(tx *bolt.Tx) error { return tx.Bucket(metaBucket).Put(formatKey, []byte("99")) }))
	for range 2 {
		before := readFolder(dir)
		if _, err := Repair(dir, table.Shuffle); !errors.Is(err, errTooOld) {
			t.Errorf("got %v", err)
		}
		wantFolder(t, dir, before)
		zeroPagesWith(t, dir, `"granted"`)
	}
}
