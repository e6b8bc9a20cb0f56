package hub

import (
	"time"

	"golang.org/x/time/rate"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
)

const (
	chatEvery = 2 * time.Second
	chatBurst = 4
)

// chat passes lines on and keeps none. The limit belongs to the seat, so that
// reconnecting or sitting down again gains nothing.
type chat struct {
	limits map[int]*rate.Limiter
}

func (c *chat) line(seating *seating, m *member, typed string, now time.Time) (wire.ChatLine, error) {
	seat, seated := seating.firstOf(m)
	if !seated {
		return wire.ChatLine{}, wire.Errorf(wire.NotSeated, "Take a seat to join the chat.")
	}
	text, err := names.CleanChat(typed)
	if err != nil {
		return wire.ChatLine{}, err
	}
	if c.limits == nil {
		c.limits = map[int]*rate.Limiter{}
	}
	if c.limits[seat] == nil {
		c.limits[seat] = rate.NewLimiter(rate.Every(chatEvery), chatBurst)
	}
	if !c.limits[seat].AllowN(now, 1) {
		return wire.ChatLine{}, wire.Errorf(wire.TooFast, "Give the others a moment to read.")
	}
	return wire.ChatLine{Type: wire.TypeChat, Player: m.player.ID(), Name: seating.labels()[m], Text: text}, nil
}
