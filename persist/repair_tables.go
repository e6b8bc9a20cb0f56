package persist

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/blackjack/blackjack/table"
)

// fillTables takes the latest copy of each table that is lost or may be out of date.
func (r *repair) fillTables() error {
	for _, code := range r.spares.keys(tablesBucket) {
		if key := []byte(code); r.doubts(tablesBucket, key) {
			if err := r.fillTable(key); err != nil {
				return err
			}
		}
	}
	if r.Incomplete && r.damage.Hit(tablesBucket) {
		r.tell("", "Some tables may be gone, with their pots. Stakes on them are back with their players.")
	}
	return r.surveyRounds()
}

func (r *repair) fillTable(code []byte) error {
	latest, salvaged, _ := get[Table](r.tx, tablesBucket, code) // One that cannot be read is as good as lost.
	change, listed := r.spares.changed.get(tablesBucket, code)
	if closed := listed && change == nil; closed || !salvaged && !listed && !r.damage.Lost(tablesBucket, code) {
		return r.tx.Bucket(tablesBucket).Delete(code)
	}
	inSnapshot := r.spares.inSnapshot(tablesBucket, code)
	for _, value := range append([][]byte{change, inSnapshot}, r.spares.staleCopies(tablesBucket, code)...) {
		t, err := decode[Table](tablesBucket, code, value)
		closedSince := !listed && inSnapshot == nil && t.Used.Before(r.Snapshot)
		if err == nil && !closedSince && cmp.Or(cmp.Compare(t.Round, latest.Round), cmp.Compare(t.Decision, latest.Decision)) > 0 {
			latest, r.doubted[t.Code] = t, true
		}
	}
	if !r.doubted[string(code)] {
		return nil
	}
	return put(r.tx, tablesBucket, code, latest)
}

// survey is what the settled rounds say of tables and nights.
type survey struct {
	// lastRound holds the number of each table's, by its code.
	lastRound map[string]int
	// night is the latest that has any, and guests are those who played in it.
	night  int
	guests map[string]bool
}

func (r *repair) surveyRounds() error {
	r.survey = survey{lastRound: map[string]int{}}
	return r.tx.Bucket(roundsBucket).ForEach(func(key, value []byte) error {
		if len(key) != numberBytes {
			return nil
		}
		round, err := decode[Round](roundsBucket, key, value)
		r.survey.lastRound[round.Table] = round.Number
		if round.Night > r.survey.night {
			r.survey.night, r.survey.guests = round.Night, map[string]bool{}
		}
		for _, bet := range round.Record.Bets {
			if round.Night > 0 && round.Night == r.survey.night && !bet.Bot {
				r.survey.guests[bet.Player] = true
			}
		}
		return err
	})
}

// mendTables ends each round that cannot go on. Its stakes never left the stored balances.
func (r *repair) mendTables() error {
	tables, err := readTables(r.tx)
	for i := range tables {
		err = errors.Join(err, r.mendTable(&tables[i]))
	}
	for _, onlyRebuilt := range []bool{true, false} {
		if auditStakes(r.tx, tables) == nil {
			break
		}
		for i := range tables {
			if t := &tables[i]; t.Dealt != nil && t.Heat == nil && (!onlyRebuilt || r.dealtToRebuilt(*t)) {
				r.returnStakes(t)
				err = errors.Join(err, put(r.tx, tablesBucket, []byte(t.Code), t))
			}
		}
	}
	return err
}

func (r *repair) mendTable(t *Table) error {
	switch settled := r.survey.lastRound[t.Code]; {
	case r.doubted[t.Code] || auditTable(*t, r.shuffle) != nil:
		r.tell("", "Table %s is back from a copy%s. If a round was in play there, its stakes are back with its players.", t.Code, potOf(*t))
		t.Round, t.Decision = max(t.Round, settled+1), t.Decision+decisionsPerRound
		*t = t.cleared()
	case r.damage.Behind && t.Dealt != nil && r.dealtToRebuilt(*t) && settled >= t.Round:
		t.Round, t.Dealt = settled+1, nil // The lost commit settled it, and has been made good.
	case r.damage.Behind && t.Dealt != nil && r.dealtToRebuilt(*t):
		r.returnStakes(t)
	default:
		return nil
	}
	return put(r.tx, tablesBucket, []byte(t.Code), t)
}

func (r *repair) dealtToRebuilt(t Table) bool {
	return slices.ContainsFunc(t.Dealt.Bets, func(bet table.Bet) bool { return r.rebuilt[bet.Player] || r.restacked[bet.Player] })
}

func (r *repair) returnStakes(t *Table) {
	if t.Dealt == nil {
		return
	}
	told := map[string]bool{}
	for _, bet := range t.Dealt.Bets {
		if !bet.Bot && !told[bet.Player] && !r.doubted[t.Code] {
			told[bet.Player] = true
			r.tell(bet.Player, "The round at table %s cannot go on, so their stake of %d is returned.", t.Code, t.Dealt.Staked(bet.Player))
		}
	}
	t.Dealt, t.Decision = nil, t.Decision+decisionsPerRound
}

// closeTables deletes those that belong to nothing any more.
func (r *repair) closeTables(tables []Table, unwanted func(Table) bool) (err error) {
	for _, t := range tables {
		if unwanted(t) {
			r.returnStakes(&t)
			err = errors.Join(err, r.tx.Bucket(tablesBucket).Delete([]byte(t.Code)))
		}
	}
	return err
}

func potOf(t Table) string {
	if !t.Rules.Jackpot {
		return ""
	}
	return fmt.Sprintf(", with a pot of %d", t.Pot)
}
