package persist

import (
	"errors"
	"fmt"
	"slices"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

// auditStart finds what would keep a server from starting. A test in the lobby holds the two together.
func auditStart(tx *bolt.Tx, tables []Table, shuffle table.Shuffler) error {
	_, err := readParty(tx)
	err = errors.Join(err, new(linkCounts).load(tx))
	for _, t := range tables {
		if fault := auditTable(t, shuffle); fault != nil {
			err = errors.Join(err, fmt.Errorf("table %s: %w", t.Code, fault))
		}
	}
	return errors.Join(err, auditStakes(tx, tables), auditTournament(tx, tables), auditNight(tx, tables, shuffle))
}

func auditTable(t Table, shuffle table.Shuffler) error {
	owners, err := ownersOf(t.Seats)
	if err = errors.Join(err, t.Rules.CheckGone(t.Gone)); err != nil {
		return err
	}
	if t.Settled != nil {
		if round, err := t.Settled.Replay(shuffle); err != nil {
			return err
		} else if !round.Over() {
			return errors.New("its last round was never finished")
		}
	}
	if t.Dealt != nil {
		if _, err := t.Dealt.Replay(shuffle); err != nil {
			return err
		}
		for _, bet := range t.Dealt.Bets {
			if owner, taken := owners[bet.Seat]; !taken || owner != bet.Player {
				return fmt.Errorf("seat %d has a bet but not its player", bet.Seat)
			}
		}
	}
	if t.Heat != nil {
		return auditHeat(t, owners)
	}
	return nil
}

// ownersOf gives the player at each seat.
func ownersOf(seats []Seat) (map[int]string, error) {
	owners, counts := map[int]string{}, map[string]int{}
	for _, s := range seats {
		if _, taken := owners[s.Seat]; taken || s.Seat < 0 || s.Seat >= table.Seats {
			return nil, fmt.Errorf("seat %d does not exist or is taken twice", s.Seat)
		}
		if counts[s.Player]++; counts[s.Player] > table.SeatsPerPlayer {
			return nil, fmt.Errorf("player %s has too many seats", s.Player)
		}
		owners[s.Seat] = s.Player
	}
	return owners, nil
}

func auditHeat(t Table, owners map[int]string) error {
	chips := map[string]int{}
	for _, stack := range t.Heat.Stacks {
		if owner, taken := owners[stack.Seat]; !taken || owner != stack.Player {
			return fmt.Errorf("seat %d has tournament chips but not their player", stack.Seat)
		}
		chips[stack.Player] = stack.Chips
	}
	for _, player := range owners {
		if t.Dealt != nil && t.Dealt.Staked(player) > chips[player] {
			return fmt.Errorf("player %s has less than their stake", player)
		}
	}
	return nil
}

// auditStakes adds up each player's rounds in play, since one balance, or one night's stack, must cover them all.
func auditStakes(tx *bolt.Tx, tables []Table) error {
	type purse struct {
		player string
		night  bool
	}
	staked := map[purse]int{}
	for _, t := range tables {
		if t.Dealt == nil || t.Heat != nil {
			continue
		}
		here := map[string]bool{}
		for _, bet := range t.Dealt.Bets {
			if !bet.Bot && !here[bet.Player] {
				here[bet.Player] = true
				staked[purse{bet.Player, t.Casino != nil}] += t.Dealt.Staked(bet.Player)
			}
		}
	}
	for from, chips := range staked {
		record, _, err := readWithStack(tx, from.player)
		if err != nil {
			return err
		}
		balance := record.Balance
		if from.night {
			balance = record.stack.Chips
		}
		if chips > balance {
			return fmt.Errorf("player %s has %d chips at stake and a balance of %d", from.player, chips, balance)
		}
	}
	return nil
}

func auditTournament(tx *bolt.Tx, tables []Table) error {
	tournament, err := readTournament(tx)
	if tournament == nil {
		return err
	}
	for _, code := range tournament.Tables {
		if !slices.ContainsFunc(tables, func(t Table) bool { return t.Code == code && t.Heat != nil }) {
			return fmt.Errorf("the tournament's table %s is missing", code)
		}
	}
	return nil
}
