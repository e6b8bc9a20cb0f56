package lobby

import (
	"cmp"
	"strings"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

// Create saves and starts a table for the player with that ID, or a standing one for none.
func (l *Lobby) Create(owner string, request wire.NewTable) (*hub.Hub, error) {
	t, err := plan(owner, request)
	if err != nil {
		return nil, err
	}
	return l.add(t)
}

// add gives a planned table its code, and a name if it has none, then saves and starts it.
func (l *Lobby) add(t persist.Table) (_ *hub.Hub, err error) {
	if t.Code, err = l.reserve(t.Owner, t.Listed); err != nil {
		return nil, err
	}
	if t.Name == "" {
		name := phrase.New("table.by_code", "Table {code}", t.Code)
		t.Name, t.NamePhrase = name.English, name.Phrase
	}
	if err := l.config.Store.SaveTable(t).Wait(); err != nil {
		l.config.Log.Error("cannot save a new table", "error", err)
		l.drop(t.Code)
		return nil, wire.Refuse(wire.Unavailable, "table.not_saved", "The server cannot save just now, so no table was made.")
	}
	l.config.Log.Info("table made", "table", hub.LoggedCode(t.Code, t.Listed), "rules", t.RuleSet)
	return l.start(t)
}

// plan checks a request and turns it into a table that has no code yet.
func plan(owner string, request wire.NewTable) (t persist.Table, err error) {
	t = persist.Table{
		RuleSet: cmp.Or(request.Rules, table.DefaultRuleSet), Owner: owner, Listed: request.Listed == nil || *request.Listed,
		Round: 1, Secret: hub.NewSecret(), Pot: table.StartingPot, Used: time.Now().UTC(),
	}
	if t.Rules, err = wire.RulesOf(t.RuleSet, request.House); err != nil {
		return t, err
	}
	if strings.TrimSpace(request.Name) != "" {
		t.Name, err = CleanName(request.Name)
	} else if request.Solo {
		name := phrase.New("table.own", "Your own table")
		t.Name, t.NamePhrase = name.English, name.Phrase
	}
	if owner == standingOwner {
		t.Standing = t.Name
	}
	return t, err
}
