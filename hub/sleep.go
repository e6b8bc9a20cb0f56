package hub

import "time"

const (
	// pulse is how often a table with a clock looks at the time, or it would miss a sleep that ends near the deadline.
	pulse = time.Second
	// oversleep is how late a table must be woken to take it that the whole server was asleep.
	oversleep = 2 * time.Second
	// heldUp is how late it must be for the disk not to be blamed.
	heldUp = patience / 4
)

// noticeSleep goes by how long ago the alarm should have rung.
func (h *Hub) noticeSleep(now time.Time) {
	if h.alarm.IsZero() {
		return
	}
	// While a lid is shut, most systems stop the clock that timers go by, and only the wall clock runs on.
	late := max(now.Sub(h.alarm), now.Round(0).Sub(h.alarm.Round(0)))
	if late > heldUp {
		h.saver.forgive(now)
	}
	if late > oversleep {
		h.slept, h.alarm = true, now
	}
}
