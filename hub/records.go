package hub

import (
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// The game's state and the disk's records meet here, and nowhere else.

// identity is the part of a table's record that never changes while it runs.
type identity struct {
	code, ruleSet   string
	rules           table.Rules
	listed          bool
	owner, standing string
	night           int // its ID, at a night's table
}

func identityOf(t persist.Table) identity {
	id := identity{code: t.Code, ruleSet: t.RuleSet, rules: t.Rules, listed: t.Listed, owner: t.Owner, standing: t.Standing}
	if t.Casino != nil {
		id.night = t.Casino.Night
	}
	return id
}

// restore replaces the game by the one in a record.
func (h *Hub) restore(t persist.Table) error {
	checkpoint, err := h.checkpointOf(t)
	if err != nil {
		return err
	}
	restored, err := game.Restore(game.Config{
		Code: t.Code, RuleSet: t.RuleSet, Rules: t.Rules, Listed: t.Listed,
		TurnTime: h.config.TurnTime, BetTime: h.config.BetTime, Version: h.config.Version,
		Shuffle: h.config.Shuffle, NewSecret: NewSecret, NewBotID: NewBotID,
	}, checkpoint, time.Now())
	if err == nil {
		h.game, h.saver, h.stalled = restored, saver{log: h.log}, false
	}
	return err
}

func (h *Hub) checkpointOf(t persist.Table) (game.Checkpoint, error) {
	s := game.Checkpoint{
		Settings: game.Settings{
			Name: t.Name, NamePhrase: t.NamePhrase, Paused: t.Paused, Locked: t.Locked, TurnSeconds: t.TurnSeconds, BetSeconds: t.BetSeconds,
		},
		Round: t.Round, Decision: t.Decision, Secret: t.Secret, Pot: t.Pot, Gone: t.Gone, Dealt: t.Dealt, Settled: t.Settled, Heat: t.Heat,
		Winnings: game.Winnings{Net: t.Night.Winnings, LastRound: t.Night.LastRound},
	}
	if t.Casino != nil {
		s.Night = &game.Night{Closing: t.Casino.Closing, HandsLeft: t.Casino.HandsLeft}
	}
	for _, seat := range t.Seats {
		player, err := h.players.load(h.config.Store, seat.Player, seat.Name, seat.Look)
		if err != nil {
			return s, err
		}
		s.Seats = append(s.Seats, game.Seat{Number: seat.Seat, Player: player, Leaving: seat.Leaving, SittingOut: seat.SittingOut, Streak: seat.Streak})
	}
	for _, waiter := range t.Line {
		player, err := h.players.load(h.config.Store, waiter.Player, waiter.Name, waiter.Look)
		if err != nil {
			return s, err
		}
		s.Line = append(s.Line, player)
	}
	return s, nil
}

func (h *Hub) recordOf(s game.Checkpoint) persist.Table {
	id, settings := h.identity, s.Settings
	t := persist.Table{
		Code: id.code, RuleSet: id.ruleSet, Rules: id.rules, Listed: id.listed, Owner: id.owner, Standing: id.standing,
		Name: settings.Name, NamePhrase: settings.NamePhrase, Paused: settings.Paused, Locked: settings.Locked,
		TurnSeconds: settings.TurnSeconds, BetSeconds: settings.BetSeconds, Used: time.Now().UTC().Truncate(time.Second),
		Round: s.Round, Decision: s.Decision, Secret: s.Secret, Pot: s.Pot, Gone: s.Gone, Dealt: s.Dealt, Settled: s.Settled, Heat: s.Heat,
		Night: persist.Night{Winnings: s.Winnings.Net, LastRound: s.Winnings.LastRound}, Seats: make([]persist.Seat, len(s.Seats)),
	}
	if s.Night != nil {
		t.Casino = &persist.NightTable{Night: id.night, Closing: s.Night.Closing, HandsLeft: s.Night.HandsLeft}
	}
	for i, seat := range s.Seats {
		name, look := unrecorded(seat.Player)
		t.Seats[i] = persist.Seat{
			Seat: seat.Number, Player: seat.Player.ID, Name: name, Look: look, Leaving: seat.Leaving, SittingOut: seat.SittingOut, Streak: seat.Streak,
		}
	}
	for _, player := range s.Line {
		name, look := unrecorded(player)
		t.Line = append(t.Line, persist.Waiter{Player: player.ID, Name: name, Look: look})
	}
	return t
}

// unrecorded is the name and look of a player who has no record to keep them.
func unrecorded(player game.Player) (string, persist.Look) {
	if player.Wallet != nil && player.Wallet.Stored() {
		return "", persist.Look{}
	}
	return player.Name, persist.Look(player.Look)
}
