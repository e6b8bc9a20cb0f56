package hub_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"testing/synctest"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// ledger is what a table has shown, across restarts.
type ledger struct {
	mu      sync.Mutex
	sent    [][]byte     // every piece of a message since the last result
	unread  []wire.State // the watcher's
	settled *wire.Result
	dealt   *wire.State // the first sight of the round in play
	turn    wire.Turn   // the last that was asked
	gone    table.Gone  // by the results since the last shuffle
	// commanded is when the last command came, or zero once every screen was seen to have caught up with it.
	commanded time.Time
}

// screen is a connection. Only the watcher's decodes every state, since that is most of the simulation's work.
type screen struct {
	table  *simTable
	viewer *hub.Viewer
	player *persist.Player
	lastID int

	head, tail []byte
	decoded    *wire.State
	resultText []byte
	result     *wire.Result
	refusal    wire.Error
}

func (tb *simTable) connect(player *persist.Player) *screen {
	s := &screen{table: tb, player: player}
	s.viewer, _ = tb.hub.Join(player, s)
	synctest.Wait()
	return s
}

func (s *screen) State(head, tail []byte) {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	s.head, s.tail, s.decoded = bytes.Clone(head), bytes.Clone(tail), nil
	s.table.sent = append(s.table.sent, s.tail)
	if s.player == nil {
		s.table.sent, s.table.unread = append(s.table.sent, s.head), append(s.table.unread, s.state())
	}
}

func (s *screen) Message(text []byte) {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	s.table.sent, s.refusal = append(s.table.sent, text), wire.Error{}
	must(0, json.Unmarshal(text, &s.refusal))
}

func (s *screen) state() wire.State {
	if s.decoded == nil {
		s.decoded = &wire.State{}
		if s.player != nil && bytes.Equal(s.head, s.table.watcher.head) {
			s.decoded.Shared = s.table.watcher.state().Shared
			must(0, json.Unmarshal(s.tail[:len(s.tail)-1], &s.decoded.You))
		} else {
			s.decodeWhole()
		}
	}
	return *s.decoded
}

// decodeWhole skips a result whose text it has decoded already.
func (s *screen) decodeWhole() {
	head, result, _ := bytes.Cut(s.head, []byte(`,"result":`))
	if result == nil || !bytes.Equal(result, s.resultText) {
		must(0, json.Unmarshal(slices.Concat(s.head, s.tail), s.decoded))
		s.resultText, s.result = result, s.decoded.Result
		return
	}
	must(0, json.Unmarshal(slices.Concat(head, []byte(`,"you":`), s.tail), s.decoded))
	s.decoded.Result = s.result
}

// send lets players' screens lag as they would. The watcher's must not, since the chips
// are checked against it in the next instant, so it has itself refused, which brings it up to date.
func (s *screen) send(command wire.Command) wire.Code {
	s.lastID++
	if command.ID = s.lastID; command.Type == wire.Bet || command.Type == wire.SideBet {
		s.viewer.SendWithMore(command)
	} else {
		s.viewer.Send(command)
	}
	synctest.Wait()
	if s.player != nil {
		s.table.watcher.send(deal)
		s.table.commanded = time.Now()
	}
	if s.refusal.ID == command.ID {
		return s.refusal.Code
	}
	return ""
}

func (s *simulation) check() {
	paused := false
	for _, tb := range s.tables {
		tb.mu.Lock()
		defer tb.mu.Unlock()
		for _, state := range tb.unread {
			s.read(tb, state)
		}
		tb.unread = nil
		if tb.closed {
			continue
		}
		state := tb.watcher.state()
		paused = paused || state.Paused != ""
		if why := s.stuck(state); why != "" {
			s.t.Errorf("%s is stuck, %s: %s", tb.code, why, tb.watcher.head)
		}
		s.checkScreensCaughtUp(tb)
	}
	for _, p := range s.players {
		s.with(p, func(player *persist.Player) { s.checkChips(p, player, paused) })
	}
}

func (s *simulation) checkScreensCaughtUp(tb *simTable) {
	if tb.commanded.IsZero() || time.Since(tb.commanded) < mergeTime {
		return
	}
	tb.commanded = time.Time{}
	for _, mine := range tb.screens {
		if mine != nil {
			equal(s.t, "a player's screen at "+tb.code, picture(mine.state()), picture(tb.watcher.state()))
		}
	}
}

func (s *simulation) stuck(state wire.State) string {
	people, awaited := map[string]bool{}, false
	for _, seat := range state.Seats {
		if !seat.Bot {
			people[seat.Player], people["someone away"] = true, people["someone away"] || seat.Away
		}
		awaited = awaited || seat.Ready || seat.Insuring || seat.Deciding && !seat.Bot
	}
	alone := len(people) == 2 && !people["someone away"] && state.Phase != table.Betting
	switch {
	case state.Paused != "" && !s.diskFull.Load() && time.Now().After(s.calmAt):
		return "paused for no reason"
	case state.Paused == "" && state.Phase != table.Betting && state.Turn == nil && !awaited:
		return "waiting for nobody"
	case state.Paused == "" && awaited && !alone && state.TimeLeftMS == 0:
		return "waiting with no clock"
	}
	return ""
}

// checkChips holds the store to the results that were shown. A paused table shows the past, so stakes cannot then be compared.
func (s *simulation) checkChips(p *simPlayer, player *persist.Player, paused bool) {
	account, free := player.Account(), player.Free()
	if account.Granted != p.granted {
		s.tally["resets"]++
		if p.granted+p.net >= table.BetStep || account.Granted+p.net != table.StartingChips {
			s.t.Errorf("grants went from %d to %d at a net of %d", p.granted, account.Granted, p.net)
		}
		p.granted = account.Granted
	}
	held := 0
	for _, tb := range s.tables {
		if tb.closed {
			continue
		}
		held += staked(tb.watcher.state(), p.id)
		for _, mine := range tb.screens {
			if mine != nil && mine.player.ID() == p.id && mine.player != player {
				s.t.Errorf("%s has a second copy of a player", tb.code)
			}
		}
	}
	if account.Balance != p.granted+p.net || account.Net != p.net || free < 0 || !paused && free != account.Balance-held {
		s.t.Errorf("the store has %+v with %d free, but %d was granted, %+d shown and %d is on the tables", account, free, p.granted, p.net, held)
	}
}

func (s *simulation) read(tb *simTable, state wire.State) {
	switch {
	case state.Phase != table.Betting:
		s.readPlay(tb, state)
	case state.Result == nil:
	case tb.settled != nil && state.Result.Round == tb.settled.Round:
		if tb.dealt != nil || state.Result.Seed != tb.settled.Seed || !slices.Equal(state.Result.Moves, tb.settled.Moves) {
			s.t.Errorf("%s went back on round %d or the deal after it", tb.code, state.Result.Round)
		}
	default:
		s.book(tb, state.Result)
	}
}

func (s *simulation) readPlay(tb *simTable, state wire.State) {
	if tb.dealt == nil {
		tb.dealt = &state
	}
	if len(state.Dealer.Cards) != 1 || state.Result != nil || state.Round != tb.dealt.Round || state.Commit != tb.dealt.Commit {
		s.t.Errorf("%s shows too much or another deal: %+v", tb.code, state)
	}
	if turn := state.Turn; turn != nil && *turn != tb.turn {
		if turn.Decision <= tb.turn.Decision {
			s.t.Errorf("%s asked %+v after %+v", tb.code, turn, tb.turn)
		}
		tb.turn = *turn
	}
}

func (s *simulation) book(tb *simTable, result *wire.Result) {
	if tb.settled != nil && result.Round != tb.settled.Round+1 {
		s.t.Errorf("%s settled round %d after %d", tb.code, result.Round, tb.settled.Round)
	}
	if dealt := tb.dealt; dealt != nil && (dealt.Commit != result.Commit || !sameDeal(*dealt, result)) {
		s.t.Errorf("%s dealt %+v and settled %+v", tb.code, dealt, result)
	}
	secret, seed := hex.AppendEncode(nil, result.Secret[:]), []byte(result.Seed.String())
	revealed := fmt.Appendf(nil, `"round":%d,"phase":"betting"`, result.Round+1)
	for _, piece := range tb.sent {
		if (bytes.Contains(piece, secret) || bytes.Contains(piece, seed)) && !bytes.Contains(piece, revealed) {
			s.t.Errorf("round %d was given away by %s", result.Round, piece)
		}
	}
	for _, seat := range result.Seats {
		if i := s.indexOf(seat.Player); i >= 0 {
			s.players[i].net += seat.Net()
		}
		for _, side := range seat.SideBets {
			s.tally[map[bool]string{true: "side bet won", false: "side bet lost"}[side.Net > 0]]++
		}
	}
	if tb.rules.Cut > 0 {
		s.followShoe(tb, result)
	}
	tb.settled, tb.dealt, tb.sent = result, nil, nil
	s.tally["rounds"]++
}

// followShoe counts the cards of a shoe that lasts for itself, and none may come more often than the shoe holds it.
func (s *simulation) followShoe(tb *simTable, result *wire.Result) {
	size := tb.rules.Decks * table.DeckSize
	if used := tb.gone.Cards(); tb.settled == nil || 100*used >= tb.rules.Cut*size || size-used < 6*(len(result.Seats)+1) {
		tb.gone = table.Gone{}
		s.tally["shuffle"]++
	} else {
		s.tally["shoe went on"]++
	}
	equal(s.t, "the cards gone", *result.Gone, tb.gone)
	cards := slices.Clone(result.Dealer.Cards)
	for _, seat := range result.Seats {
		for _, hand := range seat.Hands {
			cards = append(cards, hand.Cards...)
		}
	}
	for _, card := range cards {
		tb.gone[card]++
	}
	if int(slices.Max(tb.gone[:])) > tb.rules.Decks && tb.gone.Cards() <= size {
		s.t.Errorf("%s has dealt %s", tb.code, tb.gone)
	}
}

func sameDeal(dealt wire.State, result *wire.Result) bool {
	for _, seat := range dealt.Seats {
		i := slices.IndexFunc(result.Seats, func(settled wire.ResultSeat) bool { return settled.Seat == seat.Seat })
		if len(seat.Hands) > 0 && (i < 0 || result.Bets[i] != seat.Bet || result.Seats[i].Hands[0].Cards[0] != seat.Hands[0].Cards[0]) {
			return false
		}
		if len(seat.Hands) > 0 && !slices.EqualFunc(seat.SideBets, result.Seats[i].SideBets, paidAsShown) {
			return false
		}
	}
	return dealt.Dealer.Cards[0] == result.Dealer.Cards[0]
}

func paidAsShown(shown table.SideBetView, paid table.SideBetResult) bool {
	return shown.Kind == paid.Kind && shown.Stake == paid.Stake && shown.Hit == paid.Hit && shown.Wins == max(0, paid.Net)
}
