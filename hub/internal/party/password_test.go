package party

import (
	"errors"
	"strconv"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

type emptyRoom struct {
	Tables
	Night
}

func (emptyRoom) All() []Table               { return nil }
func (emptyRoom) Guests() []*persist.Player  { return nil }
func (emptyRoom) Players() []string          { return []string{"the TV"} }
func (emptyRoom) Dismiss(func(Caller) error) {}

type noTournament struct{ tournamentOf }

type tournamentOf = Tournament

func (noTournament) Tournament() wire.Tournament { return wire.Tournament{} }

func TestDevicesThatOnlyGiveThePasswordDoNotPileUp(t *testing.T) {
	store, err := persist.Open(t.TempDir(), persist.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	ada, _ := store.Player("ada")
	password := New(Config{Store: store, Tables: emptyRoom{}, Night: emptyRoom{}, Sockets: emptyRoom{}, Tournament: noTournament{}}).Password
	err = errors.Join(ada.Keep(), store.ChangeParty(func(party *persist.Party) {
		party.Password, party.Admitted["ada"], party.Admitted["the TV"] = "open", true, true
		for n := 0; len(party.Admitted) < sweepAdmittedEvery-1; n++ {
			party.Admitted[strconv.Itoa(n)] = true
		}
	}), password.Offer("newcomer", "", "open"))
	if admitted := store.Party().Admitted; err != nil || len(admitted) != 3 || !admitted["ada"] || !admitted["the TV"] || !admitted["newcomer"] {
		t.Errorf("got %v, and %d are admitted", err, len(admitted))
	}
}
