package lobby

import "github.com/blackjack/blackjack/hub/wire"

// Tournament shows the server's tournament. It waits for no table.
func (l *Lobby) Tournament() wire.Tournament { return l.tournament.View() }

// OpenTournament takes entries for a new tournament, replacing one that has finished, or a night that has.
func (l *Lobby) OpenTournament(request wire.NewTournament) error {
	l.oneEvent.Lock()
	defer l.oneEvent.Unlock()
	if l.night.On() {
		return wire.Refuse(wire.BadTournament, "tournament.night_on", "A night is under way. End it first.")
	}
	err := l.tournament.Open(request)
	if err == nil {
		_ = l.night.Clear() // Screens put a tournament before a podium that stays.
	}
	return err
}

// ChangeTournament applies the host's orders. If it returns an error, nothing has changed.
func (l *Lobby) ChangeTournament(change wire.TournamentChange) error {
	return l.tournament.Change(change)
}

// ClearTournament cancels a tournament that has not started, or takes down a podium.
func (l *Lobby) ClearTournament() error { return l.tournament.Clear() }

// Enter adds a player, or changes the name that they entered under. In a full field they replace a bot.
func (l *Lobby) Enter(playerID, name string) error { return l.tournament.Enter(playerID, name) }

// Entered reports whether a player is in a tournament that has not finished.
func (l *Lobby) Entered(playerID string) bool { return l.tournament.Entered(playerID) }

// RenameEntrant changes a player's name throughout the tournament, if they are or were in it.
func (l *Lobby) RenameEntrant(playerID, name string) error {
	return l.tournament.RenameEntrant(playerID, name)
}

// Withdraw takes a player out before the start.
func (l *Lobby) Withdraw(playerID string) error { return l.tournament.Withdraw(playerID) }
