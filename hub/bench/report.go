package bench

import (
	"math"
	"slices"
	"time"
)

// Report is a run's figures. Each ratio is the server's figure over the relay's.
type Report struct {
	Tables        int     `json:"tables"`
	Seconds       float64 `json:"seconds"`
	StoredPlayers int     `json:"stored_players"`
	History       int     `json:"history"`
	FirstDealMS   float64 `json:"first_deal_ms"`
	Server        Figures `json:"server"`
	Relay         Figures `json:"relay"`
	CPURatio      float64 `json:"cpu_ratio"`
	P99Ratio      float64 `json:"p99_ratio"`
	RSSRatio      float64 `json:"rss_ratio"`
}

// Figures is what one of the two took.
type Figures struct {
	Actions      int     `json:"actions"`
	CPUPerAction float64 `json:"cpu_us_per_action"`
	// Moves times every action that waits for no commit, bets among them. Those sent in one go are timed as one.
	Moves       Latency `json:"moves"`
	Deals       Latency `json:"deals,omitzero"`
	Settlements Latency `json:"settlements,omitzero"`
	// Paused times the actions that met a table waiting for a disk that had stalled for a second.
	Paused Latency `json:"paused,omitzero"`
	// RSSPerSocket is the growth of resident memory from before the first table to the end.
	RSSPerSocket   int `json:"rss_bytes_per_socket"`
	RSSHalfWay     int `json:"rss_bytes_half_way"`
	RSSAtEnd       int `json:"rss_bytes_at_end"`
	BytesPerAction int `json:"bytes_per_action"`
	// StateInPlay is the mean size of a state with cards on the table.
	StateInPlay int `json:"state_bytes_in_play,omitempty"`

	meanState int // in bytes
}

// Latency is in milliseconds, from an action's scheduled moment to its seventh receipt.
type Latency struct {
	Count int     `json:"count"`
	P50   float64 `json:"p50_ms"`
	P99   float64 `json:"p99_ms"`
	P999  float64 `json:"p999_ms"`
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

func latencyOf(times []time.Duration) Latency {
	if len(times) == 0 {
		return Latency{}
	}
	slices.Sort(times)
	at := func(share float64) float64 { return milliseconds(times[int(math.Ceil(share*float64(len(times))))-1]) }
	return Latency{Count: len(times), P50: at(0.5), P99: at(0.99), P999: at(0.999)}
}

func summarise(samples [][]sample, idle usage, usages []usage, sockets int) (f Figures) {
	var times [kinds][]time.Duration
	var states, bytes, statesInPlay, bytesInPlay int
	for _, s := range slices.Concat(samples...) {
		times[s.kind] = append(times[s.kind], s.took)
		if f.Actions, states, bytes = f.Actions+s.actions, states+s.states, bytes+s.bytes; s.inPlay {
			statesInPlay, bytesInPlay = statesInPlay+s.states, bytesInPlay+s.bytes
		}
	}
	first, last := usages[0], usages[len(usages)-1]
	actions := max(1, f.Actions) // A small party may think all through a short run.
	f.CPUPerAction = math.Round((last.cpuSeconds - first.cpuSeconds) * 1e6 / float64(actions))
	f.Moves, f.Deals, f.Settlements = latencyOf(times[plainAction]), latencyOf(times[dealAction]), latencyOf(times[settleAction])
	f.Paused = latencyOf(times[pausedAction])
	f.RSSPerSocket = max(0, int(last.residentBytes-idle.residentBytes)) / sockets
	f.RSSHalfWay, f.RSSAtEnd = int(usages[len(usages)/2].residentBytes), int(last.residentBytes)
	f.BytesPerAction, f.StateInPlay, f.meanState = bytes/actions, bytesInPlay/max(1, statesInPlay), bytes/max(1, states)
	return f
}

// ratio is 0 where the run was too small for the relay to show any cost.
func ratio[N int | float64](ours, relays N) float64 {
	if relays <= 0 {
		return 0
	}
	return math.Round(100*float64(ours)/float64(relays)) / 100
}

func (r *Report) compare() {
	r.CPURatio = ratio(r.Server.CPUPerAction, r.Relay.CPUPerAction)
	r.P99Ratio = ratio(r.Server.Moves.P99, r.Relay.Moves.P99)
	r.RSSRatio = ratio(r.Server.RSSPerSocket, r.Relay.RSSPerSocket)
}
