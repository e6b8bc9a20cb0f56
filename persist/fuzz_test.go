package persist

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"

	"github.com/blackjack/blackjack/table"
)

func FuzzDecodeRecord(f *testing.F) {
	key := []byte("AAAA")
	for _, record := range seedRecords() {
		body := must(json.Marshal(record))
		f.Add(body)
		f.Add(seal(key, body))
	}
	for _, body := range []string{"", "null", "{}", `{"dealt":{}}`, `{"round":1e99}`} {
		f.Add([]byte(body))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := decode[Table](tablesBucket, key, data); !errors.Is(err, errChecksum) && (len(data) < 4 || !bytes.Equal(seal(key, data[4:]), data)) {
			t.Errorf("bytes with no checksum gave %v", err)
		}
		sealed := seal(key, data)
		flipped := bytes.Clone(sealed)
		flipped[int(sealed[0])*len(sealed)/256] ^= 1 << (sealed[1] % 8)
		if _, err := decode[Table](tablesBucket, key, flipped); !errors.Is(err, errChecksum) {
			t.Errorf("a flipped bit gave %v", err)
		}
		if _, err := decode[Table](tablesBucket, []byte("AAAB"), sealed); !errors.Is(err, errChecksum) {
			t.Errorf("another key gave %v", err)
		}

		decodeSteadily[playerRecord](t, key, sealed)
		decodeSteadily[historyRecord](t, key, sealed)
		replayWhole(t, &new(decodeSteadily[Round](t, key, sealed)).Record)
		saved := decodeSteadily[Table](t, key, sealed)
		replayWhole(t, saved.Dealt)
		replayWhole(t, saved.Settled)
	})
}

// decodeSteadily checks that a record that can be read is written and read again unchanged.
func decodeSteadily[T any](t *testing.T, key, sealed []byte) (none T) {
	t.Helper()
	record, err := decode[T](nil, key, sealed)
	if errors.Is(err, errChecksum) {
		t.Fatal(err)
	}
	if err != nil {
		return none
	}
	body := must(json.Marshal(record))
	if again := must(json.Marshal(must(decode[T](nil, key, seal(key, body))))); !bytes.Equal(again, body) {
		t.Errorf("%s came back as %s", body, again)
	}
	return record
}

// replayWhole checks that a record is refused, or is a round that waits for a seat or has a result for each.
func replayWhole(t *testing.T, record *table.Record) {
	t.Helper()
	if record == nil {
		return
	}
	round, err := record.Replay(table.Shuffle)
	if err != nil {
		return
	}
	if _, waits := round.Next(); waits == round.Over() || round.Over() && len(round.Result().Seats) != len(record.Bets) {
		t.Errorf("%+v replays to phase %s", record, round.Phase())
	}
}

func seedRecords() []any {
	records := []any{playerRecord{Account: Account{Balance: 990, Granted: 1000, Net: -10}}, historyRecord{Balance: 990, Net: -10}}
	for i := range 8 {
		name := []string{"classic", "jackpot"}[i%2]
		record := table.Record{
			Rules: must(table.Named(name)), Secret: table.Secret{byte(i)}, Pot: 500,
			Bets: []table.Bet{{Seat: 0, Player: "ada", Amount: 10}, {Seat: 6, Player: "ben", Amount: 100}},
		}
		dealt := record
		round := must(record.Replay(table.Shuffle))
		for seat, waits := round.Next(); waits; seat, waits = round.Next() {
			for _, move := range []table.Move{table.Decline, table.Split, table.Double, table.Stand, table.Hit} {
				if round.Apply(table.Play{Seat: seat, Move: move, Funds: 1000}) == nil {
					break
				}
			}
		}
		record.Plays = round.Plays()
		seats := []Seat{{Seat: 0, Player: "ada"}, {Seat: 6, Player: "ben", Leaving: true}}
		records = append(records,
			Table{Code: "AAAA", RuleSet: name, Rules: record.Rules, Round: 1, Seats: seats, Dealt: &dealt},
			Table{Code: "AAAA", RuleSet: name, Rules: record.Rules, Round: 2, Seats: seats, Settled: &record},
			Round{Table: "AAAA", RuleSet: name, Number: 1, Record: record})
	}
	// A shoe cannot be made of these.
	for _, decks := range []int{-1, 0, 9} {
		record := table.Record{Rules: table.Classic(), Bets: []table.Bet{{Player: "ada", Amount: 10}}}
		record.Rules.Decks = decks
		records = append(records, Table{Dealt: &record})
	}
	return records
}
