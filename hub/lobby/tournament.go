package lobby

import "github.com/blackjack/blackjack/hub/wire"

// Tournament shows the server's tournament. It waits for no table.
func (l *Lobby) Tournament() wire.Tournament { return l.tournament.View() }

// OpenTournament takes entries for a new tournament, replacing one that has finished.
func (l *Lobby) OpenTournament(request wire.NewTournament) error { return l.tournament.Open(request) }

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
