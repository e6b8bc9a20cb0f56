package bench

import (
	"fmt"
	"io"
	"runtime"
	"text/tabwriter"

	"github.com/blackjack/blackjack/table"
)

// fewActions gives p99.9 ten samples.
const fewActions = 10_000

// Print writes the report as a table.
func (r Report) Print(out io.Writer) error {
	ours, relay := r.Server, r.Relay
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(columns, "%d tables, %d players, %.0f s, %d cores\tServer\tRelay\tRatio\n", r.Tables, r.Tables*table.Seats, r.Seconds, runtime.NumCPU())
	row := func(name, format string, ours, relays float64) {
		fmt.Fprintf(columns, "%s\t"+format+"\t"+format+"\t%.2f\n", name, ours, relays, ratio(ours, relays))
	}
	row("CPU an action", "%.0f µs", ours.CPUPerAction, relay.CPUPerAction)
	row("Move, p50", "%.2f ms", ours.Moves.P50, relay.Moves.P50)
	row("Move, p99", "%.2f ms", ours.Moves.P99, relay.Moves.P99)
	row("Move, p99.9", "%.2f ms", ours.Moves.P999, relay.Moves.P999)
	row("Memory a socket", "%.1f KB", float64(ours.RSSPerSocket)/1000, float64(relay.RSSPerSocket)/1000)
	row("Bytes an action", "%.0f", float64(ours.BytesPerAction), float64(relay.BytesPerAction))
	for i, l := range []Latency{ours.Deals, ours.Settlements} {
		fmt.Fprintf(columns, "%s, p50 / p99 / p99.9\t%.1f / %.1f / %.1f ms\n", []string{"Deal", "Settlement"}[i], l.P50, l.P99, l.P999)
	}
	fmt.Fprintf(columns, "Actions that met a pause\t%d\nA state during play\t%d bytes\nStart to first deal\t%.0f ms\n", ours.Paused.Count, ours.StateInPlay, r.FirstDealMS)
	if ours.Actions < fewActions {
		fmt.Fprintf(columns, "With only %d actions, these figures are mostly noise.\n", ours.Actions)
	}
	return columns.Flush()
}
