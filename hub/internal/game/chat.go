package game

import (
	"maps"
	"time"

	"golang.org/x/time/rate"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
)

const (
	chatEvery = 2 * time.Second
	chatBurst = 4
)

// chat passes lines on and keeps none. Both the seat and the player have a limit,
// so that neither a new device nor another seat gains anything.
type chat struct {
	limits map[speaker]*rate.Limiter
}

// speaker is a seat, or else a player.
type speaker struct {
	seat   int
	player string
}

func (g *Game) say(m *member, typed string, now time.Time) error {
	seat, seated := g.seating.firstOf(m)
	if !seated {
		return wire.Refuse(wire.NotSeated, "chat.needs_seat", "Take a seat to join the chat.")
	}
	text, err := names.CleanChat(typed)
	if err != nil {
		return err
	}
	if !g.chat.allow(now, speaker{seat: seat}, speaker{player: m.ID}) {
		return wire.Refuse(wire.TooFast, "chat.too_fast", "Give the others a moment to read.")
	}
	g.effects.Chat = &wire.ChatLine{Type: wire.TypeChat, Player: m.ID, Name: g.seating.labelOf(m), Text: text}
	return nil
}

// allow takes one line from every speaker's limit, or from none.
func (c *chat) allow(now time.Time, speakers ...speaker) bool {
	if c.limits == nil {
		c.limits = map[speaker]*rate.Limiter{}
	}
	maps.DeleteFunc(c.limits, func(_ speaker, limit *rate.Limiter) bool { return limit.TokensAt(now) >= chatBurst })
	for _, who := range speakers {
		if c.limits[who] == nil {
			c.limits[who] = rate.NewLimiter(rate.Every(chatEvery), chatBurst)
		}
		if c.limits[who].TokensAt(now) < 1 {
			return false
		}
	}
	for _, who := range speakers {
		c.limits[who].AllowN(now, 1)
	}
	return true
}
