package solved

import "context"

// countingTurn is apart from the turn to solve, so that neither kind of work waits for the other.
var countingTurn = make(chan struct{}, 1)

// Count does work that values moves by the cards left in a shoe, once no other does. It fails only if ctx ends first.
func Count(ctx context.Context, work func()) error {
	select {
	case countingTurn <- struct{}{}:
		defer func() { <-countingTurn }()
		work()
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// CountIfRoom is [Count] for anyone but a table.
func CountIfRoom(ctx context.Context, work func()) error {
	return fromOutside(ctx, func() error { return Count(ctx, work) })
}
