package party

import (
	"maps"
	"sync"
	"time"

	"github.com/blackjack/blackjack/hub/internal/codes"
	"github.com/blackjack/blackjack/hub/wire"
)

const (
	linkCodeLength = 8
	linkCodeLife   = 5 * time.Minute
	maxLinkCodes   = 1000
)

var errTooManyLinks = wire.Refuse(wire.TooFast, "link.too_many", "Too many people are linking just now. Try again in a few minutes.")

type linkCode struct {
	playerID string
	byHost   bool
	expires  time.Time
}

// linkCodes holds short-lived codes, one a player. The zero value is ready for concurrent use.
type linkCodes struct {
	mu    sync.Mutex
	codes map[string]linkCode
}

func (l *linkCodes) issue(playerID string, byHost bool) (string, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.codes == nil {
		l.codes = map[string]linkCode{}
	}
	maps.DeleteFunc(l.codes, func(_ string, old linkCode) bool { return old.playerID == playerID || time.Now().After(old.expires) })
	if len(l.codes) >= maxLinkCodes {
		return "", errTooManyLinks
	}
	code := codes.New(linkCodeLength)
	l.codes[code] = linkCode{playerID, byHost, expiryIn(linkCodeLife)}
	return code, nil
}

// find gives the zero value for a code that is not live.
func (l *linkCodes) find(code string) linkCode {
	l.mu.Lock()
	defer l.mu.Unlock()
	if link := l.codes[code]; time.Now().Before(link.expires) {
		return link
	}
	return linkCode{}
}

func (l *linkCodes) end(code string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.codes, code)
}

// expiryIn goes by the wall clock alone, which runs on while a laptop sleeps.
func expiryIn(life time.Duration) time.Time { return time.Now().Add(life).Round(0) }
