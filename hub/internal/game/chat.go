package game

import (
	"cmp"
	"maps"
	"time"

	"golang.org/x/time/rate"

	"github.com/blackjack/blackjack/hub/internal/looks"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// allowance is how often someone may speak, and how often at once.
type allowance struct {
	every time.Duration
	burst int
}

var (
	chatLines = allowance{2 * time.Second, 4}
	reactions = allowance{time.Second, 6}
	// The watchers share one, which lets a room cheer together.
	crowdReactions = allowance{time.Second / 5, 30}
)

// speaker is a seat or a player. Whatever is said counts against both, so neither a new device nor another seat gets round the limit.
type speaker struct {
	seat   int
	player string
	allowance
}

// crowd stands for the seat of all who have none.
var crowd = speaker{seat: table.Seats, allowance: crowdReactions}

// limits holds what is left to those who have spoken lately. What they said is not kept.
type limits map[speaker]*rate.Limiter

func (g *Game) say(m *member, typed string, now time.Time) error {
	seat, seated := g.seating.firstOf(m)
	if !seated {
		return wire.Refuse(wire.NotSeated, "chat.needs_seat", "Take a seat to join the chat.")
	}
	text, err := names.CleanChat(typed)
	if err != nil {
		return err
	}
	if !g.speakers.allow(now, speaker{seat: seat, allowance: chatLines}, speaker{player: m.ID, allowance: chatLines}) {
		return wire.Refuse(wire.TooFast, "chat.too_fast", "Give the others a moment to read.")
	}
	g.effects.Chat = &wire.ChatLine{Type: wire.TypeChat, Player: m.ID, Name: g.seating.labelOf(m), Unnamed: m.unnamed(), Look: m.shownLook(), Text: text}
	return nil
}

func (g *Game) react(m *member, reaction string, now time.Time) error {
	if err := looks.CheckReaction(reaction); err != nil {
		return err
	}
	from := crowd
	if seat, seated := g.seating.firstOf(m); seated {
		from = speaker{seat: seat, allowance: reactions}
	}
	if !g.speakers.allow(now, from, speaker{player: m.ID, allowance: reactions}) {
		return wire.Refuse(wire.TooFast, "reaction.too_fast", "That is a lot of reactions. Wait a moment.")
	}
	g.effects.Reaction = &wire.Reaction{
		Type: wire.TypeReaction, Player: m.ID, Name: cmp.Or(g.seating.labelOf(m), m.shownName), Unnamed: m.unnamed(),
		Look: m.shownLook(), Reaction: reaction,
	}
	return nil
}

// allow takes one from every speaker's limit, or from none.
func (l limits) allow(now time.Time, speakers ...speaker) bool {
	maps.DeleteFunc(l, func(who speaker, limit *rate.Limiter) bool { return limit.TokensAt(now) >= float64(who.burst) })
	for _, who := range speakers {
		if l[who] == nil {
			l[who] = rate.NewLimiter(rate.Every(who.every), who.burst)
		}
		if l[who].TokensAt(now) < 1 {
			return false
		}
	}
	for _, who := range speakers {
		l[who].AllowN(now, 1)
	}
	return true
}
