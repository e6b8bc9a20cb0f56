package night

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/lobby/internal/directing"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// View shows the night to the player with that ID, or to anyone for none. It waits for no table and no commit.
func (d *Director) View(playerID string) wire.Night {
	e, now := d.latest.Load(), time.Now()
	if e.CasinoNight == nil {
		return wire.Night{NightBrief: wire.NightBrief{Status: wire.None}, Tables: []wire.Table{}, Standings: []wire.NightStanding{}}
	}
	shown, homes := e.show(e.records(d.lobby), &d.labels, now), e.floor().homes()
	for i, standing := range shown.Standings {
		shown.Standings[i].Table = homes[standing.Player].code
	}
	for _, h := range e.hubs {
		if summary := h.Summary(); summary.People > 0 {
			shown.Tables = append(shown.Tables, summary)
		}
	}
	shown.Line, shown.You = d.news.lineAt(now), e.you(shown.Standings, playerID)
	if e.on() {
		shown.Moments = d.news.momentsOf(shown.Standings)
	}
	if shown.Status == wire.Closing {
		shown.Standings = []wire.NightStanding{}
	}
	return shown
}

// show builds the part of a view that a past night has too.
func (e *evening) show(guests []persist.NightGuest, labels *labels, now time.Time) wire.Night {
	shown := wire.Night{
		NightBrief: wire.NightBrief{
			Status: e.status(), ID: e.ID, Name: e.Name, NamePhrase: e.NamePhrase, Paused: e.Paused, Chips: e.Chips, Guests: len(guests),
			FinishedMS: directing.MillisecondsSince(e.Finished, now), Drawn: len(e.Raffle),
		},
		Rules: e.RuleSet, House: wire.HouseOf(e.RuleSet, e.Rules), RuleValues: &e.Rules, Rebuys: e.Rebuys, Tournament: e.Tournament,
		Tables: []wire.Table{}, Standings: rank(guests, labels.of(guests)), Raffle: e.Raffle, Finished: e.Finished,
	}
	if shown.Status == wire.Running {
		shown.TimeLeftMS = max(1, int(e.timeLeft(now).Milliseconds()))
	}
	if e.Over {
		shown.Honours = honours(guests, shown.Standings)
	}
	return shown
}

func (e *evening) you(standings []wire.NightStanding, playerID string) *wire.NightYou {
	at := slices.IndexFunc(standings, func(s wire.NightStanding) bool { return s.Player == playerID })
	if at < 0 {
		return nil
	}
	you := &wire.NightYou{NightStanding: standings[at], RebuysLeft: e.rebuysLeft(standings[at].Rebuys)}
	you.CanRebuy = e.on() && you.Chips < e.Rules.MinBet && e.checkRebuy(playerID) == nil
	if e.status() == wire.Closing {
		you.Place = 0
	} else {
		addGap(you, standings)
	}
	return you
}

// Past lists the nights and tournaments that have finished, the newest first.
func (d *Director) Past() ([]wire.Night, error) {
	saved, err := d.config.Store.Nights()
	past := []wire.Night{}
	for _, n := range slices.DeleteFunc(saved, func(n persist.CasinoNight) bool { return !n.Over }) {
		past = append(past, (&evening{CasinoNight: &n}).show(n.Guests, &labels{}, time.Now()))
	}
	return past, err
}
