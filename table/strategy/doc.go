// Package strategy works out exact expected values for a rule set's finite
// shoe, and from them its chart, its house edge and the coach's verdicts.
//
// It has no I/O, clock, goroutine or randomness of its own. The method and its
// approximations are in docs/strategy.md.
package strategy
