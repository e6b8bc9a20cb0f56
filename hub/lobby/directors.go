package lobby

import (
	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/persist"
)

// directorAccess is the lobby as a director of tables sees it. It keeps these methods out of [Lobby]'s own.
type directorAccess struct{ lobby *Lobby }

// Reserve draws a short code, since a director's tables are there to be watched.
func (a directorAccess) Reserve(owner string) (string, error) { return a.lobby.reserve(owner, true) }

func (a directorAccess) Start(saved persist.Table) error {
	_, err := a.lobby.start(saved)
	return err
}

func (a directorAccess) Find(code string) (*hub.Hub, bool) { return a.lobby.hubOf(code) }
func (a directorAccess) Drop(codes ...string)              { a.lobby.drop(codes...) }
func (a directorAccess) All() []*hub.Hub                   { return a.lobby.All() }

func (a directorAccess) MayVisit(playerID, code string) bool {
	return party.Stay.Check(a.lobby.config.Store.Party(), party.Caller{Player: playerID, Table: code}) == nil
}
