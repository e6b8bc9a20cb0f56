package night

import (
	"slices"
	"sync"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

const (
	// bigSideBet is the least that a side bet must pay, to one, to be a moment.
	bigSideBet  = 20
	momentsKept = 8
	lineLasts   = time.Minute
)

// news is what screens show in passing. None of it is saved, so its IDs go by the time, and rise across a restart.
type news struct {
	mu      sync.Mutex
	lastID  int
	moments []wire.Moment
	line    *wire.HostLine
	saidAt  time.Time
}

func (n *news) nextID(now time.Time) int {
	n.lastID = max(n.lastID+1, int(now.Unix()))
	return n.lastID
}

// Paid is what the lobby's tables must have as their [hub.Config.NightPaid].
func (d *Director) Paid(playerID string, stakes table.Stakes) {
	n := &d.news
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, stake := range stakes {
		if stake.Kind == table.OnJackpot && stake.Net > 0 || stake.Hit != "" && stake.Net >= bigSideBet*stake.Stake {
			moment := wire.Moment{ID: n.nextID(time.Now()), Player: playerID, Kind: stake.Kind, Hit: stake.Hit, Chips: stake.Net}
			n.moments = append(n.moments[max(0, len(n.moments)+1-momentsKept):], moment)
		}
	}
}

// say replaces the host's line, by none if empty.
func (n *news) say(text string, now time.Time) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.line, n.saidAt = nil, now
	if text != "" {
		n.line = &wire.HostLine{ID: n.nextID(now), Text: text}
	}
}

func (n *news) clear() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.moments, n.line = nil, nil
}

func (n *news) lineAt(now time.Time) *wire.HostLine {
	n.mu.Lock()
	defer n.mu.Unlock()
	if now.Sub(n.saidAt) >= lineLasts {
		return nil
	}
	return n.line
}

// momentsOf names each moment's guest as the standings do.
func (n *news) momentsOf(standings []wire.NightStanding) (moments []wire.Moment) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, moment := range n.moments {
		if at := slices.IndexFunc(standings, func(s wire.NightStanding) bool { return s.Player == moment.Player }); at >= 0 {
			moment.Name, moment.Unnamed, moment.Look = standings[at].Name, standings[at].Unnamed, standings[at].Look
			moments = append(moments, moment)
		}
	}
	return moments
}
