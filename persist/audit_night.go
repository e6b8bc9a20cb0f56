package persist

import (
	"errors"
	"fmt"
	"math"
	"slices"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

// auditNight checks that the night that is on, its tables and its stacks go together.
func auditNight(tx *bolt.Tx, tables []Table, shuffle table.Shuffler) error {
	nights, nightsErr := readNights(tx)
	stacks, stacksErr := readStacks(tx)
	if err := errors.Join(nightsErr, stacksErr); err != nil {
		return err
	}
	var on CasinoNight
	if latest := latestOf(nights); latest != nil && !latest.Over {
		on = *latest
	}
	for _, code := range on.Tables {
		if !slices.ContainsFunc(tables, func(t Table) bool { return t.Code == code && t.Casino != nil }) {
			return fmt.Errorf("the night's table %s is missing", code)
		}
	}
	for _, t := range tables {
		if t.Casino != nil && !slices.Contains(on.Tables, t.Code) {
			return fmt.Errorf("table %s belongs to no night that is on", t.Code)
		}
	}
	for id, stack := range stacks {
		if err := auditStack(tx, id, stack, on.ID, shuffle); err != nil {
			return fmt.Errorf("guest %s: %w", id, err)
		}
	}
	return nil
}

// auditStack checks that a stack adds up, and that the guest's rounds make its score unless some have been pruned or erased.
func auditStack(tx *bolt.Tx, id string, stack Stack, night int, shuffle table.Shuffler) error {
	switch {
	case night == 0:
		return errors.New("there is a stack and no night")
	case stack.Chips < 0 || stack.Chips != stack.Bought+stack.Score:
		return fmt.Errorf("the stack is %d, but %d bought and a score of %+d make %d", stack.Chips, stack.Bought, stack.Score, stack.Bought+stack.Score)
	}
	rounds, score, err := nightResults(tx, id, night, shuffle)
	if err == nil && rounds >= stack.Rounds && score != stack.Score {
		return fmt.Errorf("the score is %+d, but the rounds make %+d", stack.Score, score)
	}
	return err
}

// nightResults adds up a night's rounds in a player's history.
func nightResults(tx *bolt.Tx, id string, night int, shuffle table.Shuffler) (rounds, score int, err error) {
	record, _, err := readPlayer(tx, id)
	if err != nil {
		return 0, 0, err
	}
	history, err := record.History.read(tx, id, math.MaxInt)
	for _, played := range history {
		if played.Night == night {
			net, unplayable := played.netOf(id, shuffle)
			rounds, score, err = rounds+1, score+net, errors.Join(err, unplayable)
		}
	}
	return rounds, score, err
}
