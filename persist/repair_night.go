package persist

import (
	"errors"
	"maps"
	"slices"
)

// mendNight has the night go on at the tables that are left. Without its own record, it is over.
func (r *repair) mendNight() error {
	nights, nightsErr := readNights(r.tx)
	tables, tablesErr := readTables(r.tx)
	stacks, stacksErr := readStacks(r.tx)
	if err := errors.Join(nightsErr, tablesErr, stacksErr, raiseSequence(r.tx.Bucket(nightsBucket), uint64(r.survey.night))); err != nil {
		return err
	}
	if r.Incomplete && r.damage.Hit(nightsBucket) && slices.Contains(bucketsOf(r.format), string(nightsBucket)) {
		r.tell("", "The standings of some past nights may be gone.")
	}
	on := latestOf(nights)
	if on == nil || on.Over {
		return errors.Join(r.dropStacks(stacks), r.closeTables(tables, func(t Table) bool { return t.Casino != nil }))
	}
	on.Tables = slices.DeleteFunc(on.Tables, func(code string) bool { return !r.has(tablesBucket, []byte(code)) })
	for _, t := range tables {
		if t.Casino != nil && t.Casino.Night == on.ID && !slices.Contains(on.Tables, t.Code) {
			on.Tables = append(on.Tables, t.Code)
		}
	}
	return errors.Join(
		put(r.tx, nightsBucket, nightKey(on.ID), on), r.mendStacks(*on, stacks),
		r.closeTables(tables, func(t Table) bool { return t.Casino != nil && t.Casino.Night != on.ID }),
	)
}

func (r *repair) dropStacks(stacks map[string]Stack) (err error) {
	for _, id := range slices.Sorted(maps.Keys(stacks)) {
		r.tell(id, "The night cannot go on, so their stack of %d for it is gone. Their own chips are untouched.", stacks[id].Chips)
		err = errors.Join(err, r.tx.Bucket(stacksBucket).Delete([]byte(id)))
	}
	return err
}

// mendStacks brings each guest's score into line with their rounds, where there are as many of those as the stack knows of.
func (r *repair) mendStacks(on CasinoNight, stacks map[string]Stack) (err error) {
	lastGuest := 0
	for _, stack := range stacks {
		lastGuest = max(lastGuest, stack.Number)
	}
	for _, id := range slices.Sorted(maps.Keys(r.survey.guests)) {
		if r.survey.night == on.ID && !stacks[id].Issued() && r.doubts(stacksBucket, []byte(id)) {
			lastGuest++
			stacks[id], r.restacked[id] = Stack{Number: lastGuest, Bought: on.Chips}, true
		}
	}
	for _, id := range slices.Sorted(maps.Keys(stacks)) {
		stack := stacks[id]
		rounds, score, unreadable := nightResults(r.tx, id, on.ID, r.shuffle)
		if rounds >= stack.Rounds {
			stack.Rounds, stack.Score = rounds, score
		}
		stack.Bought = max(stack.Bought, -stack.Score)
		stack.Chips = stack.Bought + stack.Score
		if r.restacked[id] || stack != stacks[id] {
			r.restacked[id] = true
			r.tell(id, "Their stack for the night is rebuilt, with %d chips.", stack.Chips)
		}
		err = errors.Join(err, unreadable, put(r.tx, stacksBucket, []byte(id), stack))
	}
	return err
}
