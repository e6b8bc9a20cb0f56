package night

import (
	"cmp"
	"strings"
	"time"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table/phrase"
)

const (
	maxChips = 100_000
	maxHours = 12
)

var (
	errNoNight  = wire.Refuse(wire.BadNight, "night.none", "There is no night on.")
	errFinished = wire.Refuse(wire.BadNight, "night.finished", "The night has finished.")
	errUnderWay = wire.Refuse(wire.BadNight, "night.under_way", "A night is under way. End it first.")
)

// Start begins a night under the rules that the request names, in place of one that has finished.
func (d *Director) Start(request wire.NewNight) error {
	n, err := planNight(request)
	if err != nil {
		return err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.On() {
		return errUnderWay
	}
	if n, err = d.config.Store.SaveNight(n); err != nil {
		return err
	}
	d.memory = newMemory()
	d.news.clear()
	err = d.publish(evening{CasinoNight: &n, counted: time.Now()})
	select {
	case d.wake <- struct{}{}:
	default:
	}
	return err
}

func planNight(request wire.NewNight) (n persist.CasinoNight, err error) {
	minutes := *cmp.Or(request.Minutes, new(wire.DefaultNightMinutes))
	n = persist.CasinoNight{
		RuleSet: request.Rules, Chips: *cmp.Or(request.Chips, new(wire.DefaultNightChips)), Rebuys: request.Rebuys, Left: time.Duration(minutes) * time.Minute,
	}
	switch n.Rules, err = wire.RulesOf(n.RuleSet, request.House); {
	case err != nil:
	case n.Chips < n.Rules.MinBet || n.Chips > maxChips:
		err = wire.Refuse(wire.BadNight, "night.stack_range", "A stack is from the minimum bet, {min}, to {max} chips.", n.Rules.MinBet, maxChips)
	case minutes < 1 || minutes > maxHours*60:
		err = wire.Refuse(wire.BadNight, "night.length_range", "A night lasts from 1 minute to {hours} hours, which is {max} minutes.", maxHours, maxHours*60)
	case n.Rebuys != nil && *n.Rebuys < 0:
		err = wire.Refuse(wire.BadNight, "night.negative_rebuys", "There cannot be fewer than 0 rebuys.")
	case strings.TrimSpace(request.Name) == "":
		name := phrase.New("night.default_name", "Casino night")
		n.Name, n.NamePhrase = name.English, name.Phrase
	default:
		n.Name, err = names.CleanTitle(request.Name)
	}
	return n, err
}

// Change applies the host's orders. If it returns an error, nothing has changed.
func (d *Director) Change(change wire.NightChange) (err error) {
	line := ""
	if change.Line != nil && strings.TrimSpace(*change.Line) != "" {
		if line, err = names.CleanLine(*change.Line); err != nil {
			return err
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := d.edit(func(n *persist.CasinoNight) error { return applyOrders(n, change) }); err != nil {
		return err
	}
	if change.Line != nil {
		d.news.say(line, time.Now())
	}
	d.direct()
	return nil
}

func applyOrders(n *persist.CasinoNight, change wire.NightChange) error {
	if n.Ending && (change.Minutes != nil || change.Paused != nil || change.Status != "" && change.Status != wire.Finished) {
		return errFinished
	}
	if change.Minutes != nil {
		if err := setMinutes(n, *change.Minutes); err != nil {
			return err
		}
	}
	n.Paused = *cmp.Or(change.Paused, &n.Paused)
	switch change.Status {
	case "":
	case wire.Closing:
		n.Left = 0
	case wire.Finished:
		n.Left, n.Ending, n.Paused = 0, true, false
	default:
		return wire.Refuse(wire.BadNight, "night.bad_status", "The status can be set to {closing} or {finished}.", wire.Closing, wire.Finished)
	}
	return nil
}

func setMinutes(n *persist.CasinoNight, minutes int) error {
	switch most := maxHours*60 - int(n.Played.Minutes()); {
	case n.Closing:
		return wire.Refuse(wire.BadNight, "night.no_time_left", "The last hands have been called, so the time cannot be changed.")
	case minutes < 0 || minutes > most:
		return wire.Refuse(wire.BadNight, "night.time_range", "A night lasts up to {hours} hours, so from 0 to {max} minutes can be left.", maxHours, most)
	}
	n.Left = time.Duration(minutes) * time.Minute
	return nil
}

// Clear takes a finished night off the screens.
func (d *Director) Clear() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch e := d.latest.Load(); e.status() {
	case wire.None:
		return nil
	case wire.Finished:
		n := *e.CasinoNight
		n.Cleared = true
		if _, err := d.config.Store.SaveNight(n); err != nil {
			return err
		}
		return d.publish(evening{})
	}
	return errUnderWay
}
