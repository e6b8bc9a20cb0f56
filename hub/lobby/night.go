package lobby

import (
	"maps"

	"github.com/blackjack/blackjack/hub/lobby/internal/night"
	"github.com/blackjack/blackjack/hub/wire"
)

var errTournamentOn = wire.Refuse(wire.BadNight, "night.tournament_on", "A tournament is open or under way. Cancel it or end it first.")

// Night is the director of the server's night. Start one with [Lobby.StartNight].
func (l *Lobby) Night() *night.Director { return l.night }

// StartNight begins a night, and takes down a tournament's podium. Unless the
// request names a rule set, its house rules change those of the Speed table.
func (l *Lobby) StartNight(request wire.NewNight) error {
	if request.Rules == "" {
		house := maps.Clone(speedTable.House)
		maps.Copy(house, request.House)
		request.Rules, request.House = speedTable.Rules, house
	}
	l.oneEvent.Lock()
	defer l.oneEvent.Unlock()
	status := l.tournament.Status()
	if status == wire.Entering || status == wire.Running {
		return errTournamentOn
	}
	err := l.night.Start(request)
	if err == nil && status == wire.Finished {
		_ = l.tournament.Clear() // Screens put a night before a podium that stays.
	}
	return err
}
