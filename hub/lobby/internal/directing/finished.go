package directing

import (
	"math"
	"time"
)

// MillisecondsSince is what a FinishedMS holds: at least 1, or 0 for the zero time.
func MillisecondsSince(then, now time.Time) int {
	if then.IsZero() {
		return 0
	}
	return int(min(max(1, now.Sub(then).Milliseconds()), math.MaxInt32))
}
