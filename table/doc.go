// Package table holds the rules of blackjack: cards, the seeded shoe, a round
// and its settlement.
//
// It has no I/O, clock, goroutine or randomness of its own, so a round is fully
// decided by its [Record]. Nothing here is safe for concurrent use.
package table
