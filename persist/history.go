package persist

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// HistoryLength is how many of a player's rounds are kept.
const HistoryLength = 200

// Round is a settled round.
type Round struct {
	Table   string       `json:"table"`
	RuleSet string       `json:"rule_set"`
	Number  int          `json:"number"`
	Time    time.Time    `json:"time"`
	Record  table.Record `json:"record"`
	// Tournament marks a round that was played for tournament chips.
	Tournament bool `json:"tournament,omitempty"`
	// Night is the ID of the night whose chips it was played for, if any, and LastHand marks one of that night's last.
	Night    int  `json:"night,omitempty"`
	LastHand bool `json:"last_hand,omitempty"`
}

// netOf deals the round again, for what one player won or lost in it.
func (r Round) netOf(playerID string, shuffle table.Shuffler) (int, error) {
	round, err := r.Record.Replay(shuffle)
	if err != nil {
		return 0, err
	}
	if !round.Over() {
		return 0, fmt.Errorf("round %d of table %s was never finished", r.Number, r.Table)
	}
	return round.Result().Stakes(r.Record.Bets).Of(playerID, r.Record.Bets).Net(), nil
}

// Played is a round in one player's history.
type Played struct {
	Round
	// Balance is the player's balance just after it.
	Balance int
	Verdict strategy.Verdict
	id      uint64
	net     int
}

type historyRecord struct {
	Balance int `json:"balance"`
	// Net is the account's just after the round, which lets an audit go on where the history is pruned.
	Net     int              `json:"net"`
	Verdict strategy.Verdict `json:"verdict"`
}

// withoutEnglish drops each reason that its phrase gives back, from a copy: a table is showing the verdict.
func withoutEnglish(verdict strategy.Verdict) strategy.Verdict {
	verdict.Mistakes, verdict.Departures = slices.Clone(verdict.Mistakes), slices.Clone(verdict.Departures)
	return eachReason(verdict, func(d *strategy.Decision) {
		if d.Why == strategy.Explain(d.WhyPhrase) {
			d.Why = ""
		}
	})
}

// withEnglish leaves alone a reason that was stored in words, as all were in format 1.
func withEnglish(verdict strategy.Verdict) strategy.Verdict {
	return eachReason(verdict, func(d *strategy.Decision) {
		if d.Why == "" {
			d.Why = strategy.Explain(d.WhyPhrase)
		}
	})
}

func eachReason(verdict strategy.Verdict, change func(*strategy.Decision)) strategy.Verdict {
	for _, decisions := range [][]strategy.Decision{verdict.Mistakes, verdict.Departures} {
		for i := range decisions {
			change(&decisions[i])
		}
	}
	return verdict
}

// roundList is the numbers of the rounds in a player's history, oldest first, each as a varint of its
// distance from the one before. It lies in the player's record, which every settlement writes anyway,
// so that history entries can lie beside their round and not on a page for each player.
type roundList []byte

func (l roundList) appendTo(ids []uint64) []uint64 {
	for id := uint64(0); ; {
		step, size := binary.Uvarint(l)
		if size <= 0 {
			return ids
		}
		id, l = id+step, l[size:]
		ids = append(ids, id)
	}
}

// last is 0 for an empty list.
func (l roundList) last() uint64 { return slices.Max(l.appendTo([]uint64{0})) }

// set writes over the list.
func (l *roundList) set(ids []uint64) {
	*l = (*l)[:0]
	var before uint64
	for _, id := range ids {
		*l, before = binary.AppendUvarint(*l, id-before), id
	}
}

// entryKey sorts a player's history entry just after its round.
func entryKey(id uint64, player string) []byte { return append(numberKey(id), player...) }

// History returns up to limit of the player's settled rounds, newest first.
func (p *Player) History(limit int) (history []Played, err error) {
	err = p.store.file.view(func(tx *bolt.Tx) error {
		record, _, err := readPlayer(tx, p.id)
		if err == nil {
			history, err = record.History.read(tx, p.id, limit)
		}
		return err
	})
	return history, err
}

func (l roundList) read(tx *bolt.Tx, player string, limit int) (history []Played, err error) {
	ids := l.appendTo(nil)
	for _, id := range slices.Backward(ids[max(0, len(ids)-limit):]) {
		played, err := readPlayed(tx, player, id)
		if err != nil {
			return nil, err
		}
		history = append(history, played)
	}
	return history, nil
}

func readPlayed(tx *bolt.Tx, player string, id uint64) (Played, error) {
	entry, hasEntry, entryErr := get[historyRecord](tx, roundsBucket, entryKey(id, player))
	round, hasRound, roundErr := get[Round](tx, roundsBucket, numberKey(id))
	if err := errors.Join(entryErr, roundErr); err != nil {
		return Played{}, err
	}
	if !hasEntry || !hasRound {
		return Played{}, fmt.Errorf("round %d of the history is missing", id)
	}
	return Played{Round: round, Balance: entry.Balance, Verdict: withEnglish(entry.Verdict), id: id, net: entry.Net}, nil
}

// remember adds a round to a player's history, and drops the oldest from a full one.
func (l *roundList) remember(tx *bolt.Tx, player string, id uint64, entry historyRecord) error {
	ids := append(l.appendTo(make([]uint64, 0, HistoryLength+1)), id)
	surplus := max(0, len(ids)-HistoryLength)
	l.set(ids[surplus:])
	entry.Verdict = withoutEnglish(entry.Verdict)
	return errors.Join(forget(tx, player, ids[:surplus]), put(tx, roundsBucket, entryKey(id, player), entry))
}

// forget deletes a player's entries for those rounds. A round itself goes with its last entry.
func forget(tx *bolt.Tx, player string, ids []uint64) error {
	rounds := tx.Bucket(roundsBucket)
	for _, id := range ids {
		if err := rounds.Delete(entryKey(id, player)); err != nil {
			return err
		}
		if next, _ := rounds.Cursor().Seek(entryKey(id, "\x00")); !bytes.HasPrefix(next, numberKey(id)) {
			if err := rounds.Delete(numberKey(id)); err != nil {
				return err
			}
		}
	}
	return nil
}

func countRounds(tx *bolt.Tx) (rounds int) {
	cursor := tx.Bucket(roundsBucket).Cursor()
	for key, _ := cursor.First(); key != nil; key, _ = cursor.Next() {
		if len(key) == numberBytes {
			rounds++
		}
	}
	return rounds
}
