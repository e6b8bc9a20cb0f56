package httpapi

import (
	"maps"
	"net/http"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/codes"
	"github.com/blackjack/blackjack/hub/lan"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

const (
	linkCodeLength     = 8
	linkCodeLife       = 5 * time.Minute
	maxLinkCodes       = 1000
	recoveryCodeLength = 20
)

var errNothingToMove = wire.Errorf(wire.UnknownPlayer, "There are no chips to move until a first round has been played.")

type linkCode struct {
	playerID string
	expires  time.Time
}

// linkCodes holds short-lived codes, one a player. The zero value is ready for concurrent use.
type linkCodes struct {
	mu    sync.Mutex
	codes map[string]linkCode
}

func (l *linkCodes) issue(playerID string) (string, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.codes == nil {
		l.codes = map[string]linkCode{}
	}
	maps.DeleteFunc(l.codes, func(_ string, old linkCode) bool { return old.playerID == playerID || time.Now().After(old.expires) })
	if len(l.codes) >= maxLinkCodes {
		return "", wire.Errorf(wire.TooFast, "Too many people are linking just now. Try again in a few minutes.")
	}
	code := codes.New(linkCodeLength)
	l.codes[code] = linkCode{playerID, time.Now().Add(linkCodeLife)}
	return code, nil
}

// find returns the ID of a live code's player, or an empty one.
func (l *linkCodes) find(code string) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	if link := l.codes[code]; time.Now().Before(link.expires) {
		return link.playerID
	}
	return ""
}

func (l *linkCodes) end(code string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.codes, code)
}

func (s *server) makeLinkCode(c echo.Context, player *persist.Player) error {
	if !player.Stored() {
		return errNothingToMove
	}
	code, err := s.links.issue(player.ID())
	if err != nil {
		return err
	}
	// After the #, the code reaches no log.
	link := s.guestURL(c) + "/link#" + code
	svg, err := lan.QRSVG(link)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, wire.LinkCode{Code: code, Seconds: int(linkCodeLife.Seconds()), URL: link, QR: string(svg)})
}

func makeRecoveryCode(c echo.Context, player *persist.Player) error {
	if !player.Stored() {
		return errNothingToMove
	}
	code := codes.New(recoveryCodeLength)
	if err := player.SetRecoveryCode(code); err != nil {
		return err
	}
	return c.JSON(http.StatusOK, wire.LinkCode{Code: code})
}

// link turns this device into the player whom a link code or a recovery code names.
func (s *server) link(c echo.Context, old *persist.Player) error {
	var offered wire.Secret
	if err := readJSON(c, &offered); err != nil {
		return err
	}
	code := codes.In(offered.Secret, recoveryCodeLength, linkCodeLength)
	id, err := s.playerOfCode(old.ID(), code)
	if err != nil {
		return err
	}
	if err := s.replacePlayer(bearerToken(c), old.ID(), id); err != nil {
		return s.sayWhere(err, old)
	}
	s.links.end(code)
	if s.store.Party().Admitted[old.ID()] { // This browser has given the password already.
		if err := s.admit(id); err != nil {
			return err
		}
	}
	return s.withPlayer(me)(c)
}

func (s *server) playerOfCode(guesser, code string) (id string, err error) {
	short := "link code"
	if id = s.links.find(code); len(code) == recoveryCodeLength {
		if id, err = s.store.Recover(code); err != nil {
			return "", err
		}
		short = ""
	}
	if err := s.guesses.count(guesser, short, id != ""); err != nil {
		return "", err
	}
	if id == "" {
		return "", wire.Errorf(wire.BadSecret, "That code is wrong, used or out of date.")
	}
	return id, nil
}

// replacePlayer also frees the old player's seats and drops their sockets, so that open pages come back as the new one.
func (s *server) replacePlayer(device, oldID, newID string) error {
	if err := s.store.Link(device, newID); err != nil || oldID == newID {
		return err
	}
	s.sockets.dismiss(func(session *session) error {
		if session.playerID.Load() != oldID {
			return nil
		}
		return wire.Errorf(wire.Unavailable, "This browser now plays as someone else.")
	})
	for _, table := range s.lobby.All() {
		table.Unseat(oldID)
	}
	return nil
}
