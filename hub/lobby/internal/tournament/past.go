package tournament

import (
	"github.com/blackjack/blackjack/persist"
)

// saveFinished saves a tournament that has finished, and puts it among the past nights in the same transaction.
func (d *Director) saveFinished(t *persist.Tournament, endedTables []string) error {
	past := persist.CasinoNight{
		Name: t.Name, NamePhrase: t.NamePhrase, Tournament: true, RuleSet: t.RuleSet, Rules: t.Rules, Chips: t.Chips, Over: true, Finished: t.Finished,
	}
	looks := d.looksOf(t.Entrants)
	for _, p := range t.Placed {
		past.Guests = append(past.Guests, persist.NightGuest{
			Player: p.Player, Name: p.Name, Look: persist.Look(looks[p.Player]), Stack: persist.Stack{Chips: p.Chips}, Place: p.Place, Finish: p.Finish,
		})
	}
	t.Kept = true
	return d.config.Store.FinishTournament(*t, past, endedTables)
}
