package lobby

import (
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/lobby/internal/lobbytest"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheAnswerToClosingATableIsTrueWheneverTheDiskFills(t *testing.T) {
	for commitsLeft := range int64(8) {
		for _, restart := range []bool{false, true} {
			synctest.Test(t, func(t *testing.T) { closeOnAFillingDisk(t, commitsLeft, restart) })
		}
	}
}

func closeOnAFillingDisk(t *testing.T, commitsLeft int64, restart bool) {
	const code = "KXQB"
	dir := t.TempDir()
	var commits atomic.Int64
	var store *persist.Store
	var l *Lobby
	start := func(tables ...persist.Table) {
		var err error
		store, err = lobbytest.Open(dir, &commits)
		succeed(t, err)
		for _, saved := range tables {
			succeed(t, store.SaveTable(saved).Wait())
		}
		l, err = Open(hub.Config{Store: store, Shuffle: pairsOfFives}, Options{})
		succeed(t, err)
	}
	stop := func() {
		l.Close()
		succeed(t, store.Close())
	}
	playing := inPlay(code)
	playing.Listed, playing.Owner = true, HostOwner
	start(playing)
	defer stop()
	h, err := l.Find(code)
	succeed(t, err)

	commits.Store(commitsLeft)
	closed := l.Remove(h) == nil
	agrees := func(when string) {
		listed := slices.ContainsFunc(l.Listed(), func(t wire.Table) bool { return t.Code == code && !t.Locked })
		if exists(l, code) == closed || listed == closed || closed != (commitsLeft > 0) {
			t.Errorf("with %d commits left, closed: %t, but %s it is listed: %t", commitsLeft, closed, when, listed)
		}
	}
	agrees("at once")
	if restart {
		stop()
		start()
	}
	commits.Store(lobbytest.Endless)
	time.Sleep(3 * closeRetry)
	agrees("later")

	player, err := store.Player(playing.Seats[0].Player)
	succeed(t, err)
	defer player.Release()
	if settled := player.Account().Played == 1 && len(player.Holds()) == 0; settled != closed || len(store.Party().ClosingTables) > 0 {
		t.Errorf("with %d commits left, closed: %t, settled: %t, and closing: %q", commitsLeft, closed, settled, store.Party().ClosingTables)
	}
}
