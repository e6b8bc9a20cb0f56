package bench

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

const (
	fillTable       = "FILL"
	roundsPerCommit = 500
)

// filler settles real rounds straight into a store.
type filler struct {
	store  *persist.Store
	rounds int
	last   *persist.Commit
}

// fillStore returns the devices of those who will play, seven for each table.
func fillStore(ctx context.Context, dir string, options Options) (devices []string, err error) {
	store, err := persist.Open(dir, persist.Options{})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	f, devices := filler{store: store}, newDevices(options.Tables*table.Seats)
	for _, group := range append(slices.Repeat([][]string{devices}, options.History), newDevices(options.StoredPlayers)) {
		for seated := range slices.Chunk(group, table.Seats) {
			if err := errors.Join(ctx.Err(), f.play(seated)); err != nil {
				return nil, err
			}
		}
	}
	if f.last != nil {
		err = errors.Join(f.last.Wait(), store.DeleteTable(fillTable))
	}
	return devices, err
}

func newDevices(n int) []string {
	devices := make([]string, n)
	for i := range devices {
		devices[i] = persist.NewDevice()
	}
	return devices
}

func (f *filler) play(devices []string) error {
	f.rounds++
	record := &table.Record{Rules: table.Classic(), Secret: hub.NewSecret()}
	var postings []persist.Posting
	for seat, device := range devices {
		player, err := f.store.Identify(device)
		if err != nil {
			return err
		}
		defer player.Release()
		postings = append(postings, persist.Posting{Player: player})
		record.Bets = append(record.Bets, table.Bet{Seat: seat, Player: player.ID(), Amount: table.BetStep})
	}
	round, err := record.Replay(table.Shuffle)
	for err == nil && !round.Over() {
		seat, _ := round.Next()
		err = round.Apply(plainPlay(round, seat))
	}
	if err != nil {
		return err
	}
	record.Plays = round.Plays()
	stakes := round.Result().Stakes(record.Bets)
	for seat := range postings {
		postings[seat].Stakes = stakes.At(seat)
	}
	settled := persist.Round{Table: fillTable, RuleSet: "classic", Number: f.rounds, Time: time.Now(), Record: *record}
	next := persist.Table{Code: fillTable, RuleSet: "classic", Round: f.rounds + 1, Settled: record}
	if f.last = f.store.Post(settled, postings, next); f.rounds%roundsPerCommit == 0 {
		return f.last.Wait()
	}
	return nil
}

func plainPlay(round *table.Round, seat int) table.Play {
	play := round.Default(seat)
	if view, _ := round.Seat(seat); play.Move == table.Stand {
		play.Move = choose(view.Hands[0], round.Dealer().Total)
	}
	return play
}
