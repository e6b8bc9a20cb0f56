package tournament_test

import (
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table/tourney"
)

func TestAPodiumFromAnEarlierFormatIsKeptOnce(t *testing.T) {
	atVenue(t, 0, wire.NewTournament{}, func(v *venue) {
		winner := tourney.Placing{Entrant: tourney.Entrant{Player: person(0), Name: "Ada"}, Place: 1, Chips: 1500}
		v.check(v.Config().Store.SaveTournament(&persist.Tournament{Name: "Cup", Stage: 1, Placed: []tourney.Placing{winner}}, nil, nil))
		for range 2 {
			v.stop()
			v.start()
		}
		past, err := v.Night().Past()
		v.check(err)
		if len(past) != 1 || past[0].Name != "Cup" || past[0].Standings[0].Name != "Ada" || past[0].Standings[0].Chips != 1500 {
			t.Errorf("the past nights are %+v", past)
		}
	})
}
