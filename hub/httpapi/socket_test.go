package httpapi

import (
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/blackjack/blackjack/hub/wire"
)

// refuses checks that text earns that error, changes nothing and leaves the socket open.
func (s *rawSocket) refuses(device, text string, id int, code wire.Code) {
	s.f.t.Helper()
	before := s.f.freshState(device)
	s.send(text)
	if got := s.next(wire.TypeError); got.Code != code || got.ID != id || !strings.HasSuffix(got.Message, ".") {
		s.f.t.Errorf("%s: got %s, want %s with id %d and a sentence", text, s.heard[len(s.heard)-1], code, id)
	}
	if after := s.f.freshState(device); !reflect.DeepEqual(before, after) {
		s.f.t.Errorf("%s changed the table from\n%+v to\n%+v", text, before, after)
	}
	s.send(`{"type":"ping"}`)
	s.next(wire.TypePong)
}

func TestBadInputIsRefusedAndChangesNothing(t *testing.T) {
	f := newFixture(t)
	bob := f.join(f.newClient(), "Bob")
	f.do(bob, sit(0), bet(1, 0, 100))
	device := f.newClient().Device
	ada, _ := f.hello(device)
	id := 0
	number := func(fields string) string {
		id++
		return fmt.Sprintf(`{"id":%d,%s}`, id, fields)
	}
	accepted := func(fields string) wire.State {
		t.Helper()
		ada.send(number(fields))
		return ada.wait(func(s wire.State) bool { return s.You.Ack >= id })
	}
	refused := func(fields string, code wire.Code) {
		t.Helper()
		text := number(fields)
		ada.refuses(device, text, id, code)
	}

	refused(`"type":"deal","round":1`, wire.NoBet)
	refused(`"type":"sit_out","on":true`, wire.NotSeated)
	for seat := 1; seat <= 3; seat++ {
		accepted(fmt.Sprintf(`"type":"sit","seat":%d`, seat))
	}
	accepted(`"type":"bet","round":1,"seat":1,"amount":500`)
	accepted(`"type":"bet","round":1,"seat":2,"amount":400`)
	for fields, code := range map[string]wire.Code{
		`"type":"bet","round":1,"seat":3,"amount":15`:              "bad_bet",
		`"type":"bet","round":1,"seat":3,"amount":-10`:             "bad_bet",
		`"type":"bet","round":1,"seat":1,"amount":510`:             "bad_bet",
		`"type":"bet","round":1,"seat":3,"amount":10.5`:            "bad_message",
		`"type":"bet","round":1,"seat":3,"amount":"100"`:           "bad_message",
		`"type":"bet","round":1,"seat":1`:                          "bad_message",
		`"type":"bet","round":1,"seat":3,"amount":10,"nonce":"ab"`: "bad_message",
		`"type":"bet","round":1,"seat":3,"amount":110`:             "not_enough_chips",
		`"type":"bet","round":2,"seat":3,"amount":10`:              "wrong_round",
		`"type":"bet","round":1,"seat":0,"amount":10`:              "not_your_seat",
		`"type":"deal","round":1,"seed":"00"`:                      "bad_message",
		`"type":"leave","seat":0`:                                  "not_your_seat",
		`"type":"sit","seat":0`:                                    "seat_taken",
		`"type":"sit","seat":4`:                                    "too_many_seats",
		`"type":"sit","seat":7`:                                    "bad_seat",
		`"type":"sit","seat":-1`:                                   "bad_seat",
		`"type":"move","decision":0,"move":"hit"`:                  "not_your_turn",
		`"type":"insure","round":1,"seat":1,"amount":250`:          "no_insurance",
		`"type":"reset"`:                                           "cannot_reset",
		`"type":"rename","name":" "`:                               "bad_name",
		`"type":"hello"`:                                           "bad_message",
		`"type":"dance"`:                                           "unknown_type",
	} {
		refused(fields, code)
	}
	for _, broken := range []string{`{"type":"bet","id":99,`, ``, `[]`, "{\"type\":\"\xff\"}"} {
		ada.refuses(device, broken, 0, wire.BadMessage)
	}
	ada.refuses(device, `{"type":"leave","id":1,"seat":3}`, 1, wire.BadID)
	ada.refuses(device, `{"type":"leave","id":-1,"seat":3}`, -1, wire.BadID)

	f.shoe.Stack("TH 2C TD 9S 9H 3C 8D 8S 4C")
	f.do(bob, deal(1))
	bobs := accepted(`"type":"deal","round":1`).Turn.Decision
	move := func(decision int, name string) string {
		return fmt.Sprintf(`"type":"move","decision":%d,"move":%q`, decision, name)
	}
	refused(move(bobs, "hit"), "not_your_turn")
	refused(`"type":"bet","round":1,"seat":3,"amount":10`, wire.BetsClosed)

	first := f.do(bob, wire.Command{Type: wire.Move, Decision: bobs, Move: "stand"}).Turn.Decision
	refused(move(first, "double"), "not_enough_chips")
	refused(move(first, "split"), "not_a_pair")
	refused(move(first, "fold"), "unknown_move")
	if state := accepted(move(first, "hit")); len(state.Seats[1].Hands[0].Cards) != 3 {
		t.Errorf("after a hit the seat is %+v", state.Seats[1])
	}
	refused(move(first, "hit"), wire.StaleDecision)
}

func TestAnUnknownTableHasNoSocket(t *testing.T) {
	f := newFixture(t)
	if _, got := f.handshake("AAAA", nil); got.status != http.StatusNotFound || !strings.Contains(got.body, `"unknown_table"`) {
		t.Errorf("got %+v", got)
	}
	if _, got := f.handshake(strings.ToLower(f.code), nil); got.status != http.StatusSwitchingProtocols {
		t.Errorf("a code in lower case got %+v", got)
	}
}

func TestHelloComesFirstAndMayBeTriedAgain(t *testing.T) {
	f := newFixture(t)
	device := f.newClient().Device
	s := f.dial()
	s.refuses(device, `{"type":"sit","id":1,"seat":0}`, 1, wire.HelloFirst)
	s.refuses(device, `{"type":"hello","device":"mangled"}`, 0, wire.BadDevice)
	s.refuses(device, `{"type":"hello","device":"`+device+`","name":"`+strings.Repeat("n", 21)+`"}`, 0, wire.BadName)
	s.send(`{"type":"hello"}`)
	if state := s.next(wire.TypeState); state.Version != "test" || state.You.Player != "" {
		t.Errorf("a watcher got %+v", state)
	}
	s.refuses(device, `{"type":"sit","id":1,"seat":0}`, 1, wire.WatchingOnly)
}

func TestABurstGetsEveryErrorBeforeAnyLaterAck(t *testing.T) {
	inFakeTime(t, Options{}, burstsOfCommands)
}

func burstsOfCommands(f *fixture) {
	t := f.t
	s, _ := f.hello(f.newClient().Device)
	s.send(`{"type":"sit","id":1,"seat":0}`)

	// Of every ten, the table refuses one, the decoder eight, and the last is good.
	const last = 3000
	var sender sync.WaitGroup
	defer sender.Wait()
	sender.Go(func() {
		for id := 2; id <= last; id++ {
			if id%50 == 0 {
				time.Sleep(2 * time.Second)
			}
			amount := []string{"10", "15", "1.5"}[min(id%10, 2)]
			text := fmt.Sprintf(`{"type":"bet","id":%d,"round":1,"seat":0,"amount":%s}`, id, amount)
			if err := s.conn.Write(f.ctx, websocket.MessageText, []byte(text)); err != nil {
				t.Error(err)
				return
			}
		}
	})
	refused := map[int]bool{}
	for acked := 1; acked < last; {
		m := s.read()
		if m.Type == wire.TypeError {
			refused[m.ID] = true
		}
		for acked < m.You.Ack {
			if acked++; refused[acked] == (acked%10 == 0) {
				t.Fatalf("at ack %d, command %d has refused = %v", m.You.Ack, acked, refused[acked])
			}
		}
	}
}

func TestAnOversizedMessageEndsTheSocket(t *testing.T) {
	f := newFixture(t)
	s := f.dial()
	const ping = `{"type":"ping"}`
	s.send(ping + strings.Repeat(" ", maxMessageBytes-len(ping)))
	s.next(wire.TypePong)
	s.send(strings.Repeat(" ", maxMessageBytes+1))
	if got := s.next(wire.TypeError); got.Code != wire.TooLarge {
		t.Errorf("got %+v", got)
	}
	s.endsWith(websocket.StatusMessageTooBig)
}

func TestShutdownSaysGoodbyeAndOutlastsADeafPeer(t *testing.T) {
	f := newFixture(t)
	player, _ := f.hello(f.newClient().Device)
	ungreeted := f.dial()
	ungreeted.send(`{"type":"ping"}`)
	ungreeted.next(wire.TypePong)
	f.hello("") // This one never reads again, so it never answers the close.

	var readers sync.WaitGroup
	for _, s := range []*rawSocket{player, ungreeted} {
		readers.Go(func() { s.endsWith(websocket.StatusGoingAway) })
	}
	f.stop()
	readers.Wait()
}
