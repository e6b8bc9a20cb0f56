// Package encode writes states exactly as encoding/json does. By reflection
// that took a quarter as long as sending them. A test holds the two together.
package encode

import (
	"encoding/hex"
	"encoding/json"
	"strconv"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

// Encoder serves one table. It remembers the text of the result, verdicts and standings, which must not be changed in place.
type Encoder struct {
	result *wire.Result
	texts  map[any][]byte
}

// Head appends the start of a state, up to its own part.
func (e *Encoder) Head(to []byte, s *wire.Shared) []byte {
	if e.result != s.Result {
		e.result, e.texts = s.Result, nil
	}
	b := buffer(to).text(`{"type":`, s.Type).text(`,"version":`, s.Version).number(`,"round":`, s.Round).text(`,"phase":`, string(s.Phase))
	b = buffer(hex.AppendEncode(b.raw(`,"commit":"`), s.Commit[:])).raw(`"`).unlessZero(`,"pot":`, s.Pot)
	b = list(b.raw(`,"dealer":{"cards":`), s.Dealer.Cards, buffer.card).unlessZero(`,"total":`, s.Dealer.Total)
	b = list(b.raw(`},"seats":`), s.Seats, buffer.seat)
	if t := s.Turn; t != nil {
		b = b.number(`,"turn":{"seat":`, t.Seat).number(`,"hand":`, t.Hand).number(`,"decision":`, t.Decision).raw(`}`)
	}
	b = b.unlessZero(`,"time_left_ms":`, s.TimeLeftMS).unlessZero(`,"clock_ms":`, s.ClockMS)
	b = b.unlessEmpty(`,"table_name":`, s.TableName).phrase(`,"table_name_phrase":`, s.TableNamePhrase)
	b = b.unlessEmpty(`,"tournament":`, string(s.Tournament)).unlessEmpty(`,"paused":`, s.Paused).phrase(`,"paused_phrase":`, s.PausedPhrase)
	b = b.flag(`,"paused_by_host":true`, s.PausedByHost).flag(`,"locked":true`, s.Locked)
	return remembered(e, remembered(e, b, `,"result":`, s.Result), `,"heat":`, s.Heat).raw(`,"you":`)
}

// Tail appends a viewer's own part, and ends the state.
func (e *Encoder) Tail(to []byte, y *wire.You) []byte {
	b := buffer(to).unlessEmpty(`,"player":`, y.Player).unlessEmpty(`,"name":`, y.Name).number(`,"ack":`, y.Ack)
	b[len(to)] = '{' // in place of the first field's comma
	b = b.number(`,"balance":`, y.Balance).unlessZero(`,"bet":`, y.Bet)
	if y.Moves != nil {
		b = b.raw(`,"moves":`).options(y.Moves)
	}
	if u := y.Upcoming; u != nil {
		b = b.number(`,"upcoming":{"seat":`, u.Seat).number(`,"hand":`, u.Hand).raw(`,"moves":`).options(&u.Moves).raw(`}`)
	}
	b = seldom(b, `,"insurance":`, y.Insurance)
	b = remembered(e, b.flag(`,"can_reset":true`, y.CanReset), `,"verdict":`, y.Verdict)
	b = b.flag(`,"timed_out":true`, y.TimedOut).flag(`,"waiting":true`, y.Waiting).flag(`,"visitor":true`, y.Visitor)
	b = seldom(seldom(b, `,"held":`, y.Held), `,"given_away":`, y.GivenAway)
	return seldom(b, `,"funds":`, y.Funds).flag(`,"defaults":true`, y.Defaults).raw(`}}`)
}

// JSON encodes any other message.
func JSON(message any) []byte {
	text, err := json.Marshal(message)
	if err != nil {
		panic(err) // No wire type can fail to encode.
	}
	return text
}

func remembered[T any](e *Encoder, b buffer, key string, value *T) buffer {
	if value == nil {
		return b
	}
	if e.texts == nil {
		e.texts = map[any][]byte{}
	}
	text := e.texts[value]
	if text == nil {
		text = JSON(value)
		e.texts[value] = text
	}
	return append(b.raw(key), text...)
}

// seldom leaves a list that is mostly empty to encoding/json.
func seldom[T any](b buffer, key string, items []T) buffer {
	if len(items) == 0 {
		return b
	}
	return append(b.raw(key), JSON(items)...)
}

type buffer []byte

func (b buffer) seat(s *wire.Seat) buffer {
	b = b.number(`{"seat":`, s.Seat).text(`,"player":`, s.Player).text(`,"name":`, s.Name).number(`,"bet":`, s.Bet)
	b = list(b.raw(`,"hands":`), s.Hands, buffer.hand).unlessZero(`,"insurance":`, s.Insurance).flag(`,"insuring":true`, s.Insuring)
	b = b.unlessZero(`,"staked":`, s.Staked).unlessZero(`,"winnings":`, s.Winnings).flag(`,"bot":true`, s.Bot).flag(`,"ready":true`, s.Ready).flag(`,"away":true`, s.Away)
	return b.flag(`,"sitting_out":true`, s.SittingOut).flag(`,"aside":true`, s.Aside).flag(`,"leaving":true`, s.Leaving).raw(`}`)
}

func (b buffer) hand(h *table.HandView) buffer {
	b = list(b.raw(`{"cards":`), h.Cards, buffer.card).number(`,"total":`, h.Total).truth(`,"soft":`, h.Soft).number(`,"stake":`, h.Stake)
	return b.flag(`,"done":true`, h.Done).flag(`,"blackjack":true`, h.Blackjack).flag(`,"surrendered":true`, h.Surrendered).raw(`}`)
}

func (b buffer) phrase(key string, p phrase.Phrase) buffer {
	if p.Key == "" {
		return b
	}
	return append(b.raw(key), JSON(p)...)
}

func (b buffer) card(c *table.Card) buffer { return b.text("", c.String()) }

func (b buffer) options(o *table.Options) buffer {
	b = b.option(`{"hit":`, o.Hit).option(`,"stand":`, o.Stand).option(`,"double":`, o.Double).option(`,"split":`, o.Split)
	if o.Surrender != (table.Option{}) {
		b = b.option(`,"surrender":`, o.Surrender)
	}
	return b.raw(`}`)
}

func (b buffer) option(key string, o table.Option) buffer {
	return b.raw(key).truth(`{"allowed":`, o.Allowed).unlessEmpty(`,"reason":`, string(o.Reason)).raw(`}`)
}

func list[T any](b buffer, items []T, write func(buffer, *T) buffer) buffer {
	if items == nil {
		return b.raw("null")
	}
	b = b.raw("[")
	for i := range items {
		b = write(b.flag(",", i > 0), &items[i])
	}
	return b.raw("]")
}

func (b buffer) raw(text string) buffer          { return append(b, text...) }
func (b buffer) number(key string, n int) buffer { return strconv.AppendInt(b.raw(key), int64(n), 10) }
func (b buffer) truth(key string, v bool) buffer { return strconv.AppendBool(b.raw(key), v) }

func (b buffer) flag(field string, set bool) buffer {
	if !set {
		return b
	}
	return b.raw(field)
}

func (b buffer) unlessZero(key string, n int) buffer {
	if n == 0 {
		return b
	}
	return b.number(key, n)
}

func (b buffer) unlessEmpty(key, value string) buffer {
	if value == "" {
		return b
	}
	return b.text(key, value)
}

// text leaves anything that may need escaping to encoding/json.
func (b buffer) text(key, value string) buffer {
	for _, c := range []byte(value) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			return append(b.raw(key), JSON(value)...)
		}
	}
	return b.raw(key).raw(`"`).raw(value).raw(`"`)
}
