package persist

import (
	"errors"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

// ErrNotBroke is the error for a rebuy by a guest who can still bet.
var ErrNotBroke = errors.New("the guest can cover the minimum")

// Stack is a guest's chips for a night, and what they did with them. Chips always equals Bought plus Score.
// It lies beside the player's record and not in it, so that erasing the one gives no second of the other.
type Stack struct {
	// Number rises with each guest who comes, from 1.
	Number int `json:"number"`
	Chips  int `json:"chips"`
	// Bought is all that the guest was given, and Score all that they won or lost.
	Bought     int `json:"bought"`
	Score      int `json:"score"`
	Rebuys     int `json:"rebuys,omitempty"`
	Rounds     int `json:"rounds"`
	Blackjacks int `json:"blackjacks,omitempty"`
	// LastHands counts those of the rounds that were among a table's last.
	LastHands int `json:"last_hands,omitempty"`
	// BestRound is the most that one round won, and Lowest the worst that the score has been.
	BestRound int `json:"best_round,omitempty"`
	Lowest    int `json:"lowest,omitempty"`
}

// Issued is false for the stack of someone who is no guest of the night.
func (s Stack) Issued() bool { return s.Number > 0 }

func (s *Stack) give(chips int) {
	s.Chips += chips
	s.Bought += chips
}

// pay takes all of a guest's stakes in one round.
func (s *Stack) pay(stakes table.Stakes, lastHand bool) {
	s.Chips += stakes.Net()
	s.Score += stakes.Net()
	s.Rounds++
	if lastHand {
		s.LastHands++
	}
	s.BestRound, s.Lowest = max(s.BestRound, stakes.Net()), min(s.Lowest, s.Score)
	for _, stake := range stakes {
		if stake.Blackjack {
			s.Blackjacks++
		}
	}
}

// Stack is the player's saved chips for the night that is on, holds included.
func (p *Player) Stack() Stack {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.record.stack
}

// NightPurse is where a night's tables take the player's stakes from.
func (p *Player) NightPurse() *Purse { return &p.nightPurse }

// OwnPurse is where any other table takes them from.
func (p *Player) OwnPurse() *Purse { return &p.ownPurse }

// IssueStack makes the player the night's guest of that number, unless they are one already. It gives even a visitor a record.
func (p *Player) IssueStack(number, chips int) error {
	return p.changeStack(func(stack *Stack) {
		if !stack.Issued() {
			*stack = Stack{Number: number, Chips: chips, Bought: chips}
		}
	})
}

// ReturnStack makes a guest who has played no round, and has nothing at stake, a guest no more.
func (p *Player) ReturnStack() error {
	if err := p.freeze(); err != nil {
		return err
	}
	defer p.thaw()
	if p.Stack().Rounds > 0 {
		return ErrChipsAtStake
	}
	return p.store.writer.queue(now, nil, p.dropStack()).Wait()
}

func (p *Player) dropStack() job {
	return job{
		write: func(tx *bolt.Tx) error { return p.store.deleteListed(tx, stacksBucket, []byte(p.id)) },
		finish: func(saved bool) {
			p.mu.Lock()
			defer p.mu.Unlock()
			if saved {
				p.record.stack = Stack{}
			}
		},
	}
}

// Rebuy adds chips to a stack that is under the minimum when it is written. Such a stack can have nothing at stake.
func (p *Player) Rebuy(chips, minimum int) error {
	refusal := ErrNotBroke
	err := p.changeStack(func(stack *Stack) {
		if stack.Issued() && stack.Chips < minimum {
			stack.give(chips)
			stack.Rebuys, refusal = stack.Rebuys+1, nil
		}
	})
	if err != nil {
		return err
	}
	return refusal
}

func (p *Player) changeStack(change func(*Stack)) error {
	return p.store.writer.queue(now, nil, p.update("", func(_ *bolt.Tx, record *playerRecord) error {
		change(&record.stack)
		return nil
	})).Wait()
}

// readWithStack is [readPlayer] for whatever needs the night's chips too.
func readWithStack(tx *bolt.Tx, id string) (record playerRecord, stored bool, err error) {
	if record, stored, err = readPlayer(tx, id); err == nil {
		record.stack, _, err = get[Stack](tx, stacksBucket, []byte(id))
	}
	return record, stored, err
}

// Stacks returns the stack of each guest of the night that is on, by player ID.
func (s *Store) Stacks() (map[string]Stack, error) { return viewed(s.file, readStacks) }

func readStacks(tx *bolt.Tx) (map[string]Stack, error) {
	stacks := map[string]Stack{}
	return stacks, each(tx, stacksBucket, func(id []byte, stack Stack) error {
		stacks[string(id)] = stack
		return nil
	})
}
