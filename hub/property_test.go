package hub_test

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

var (
	crowdNames = []string{"Ada", "Bob", "Cy"}
	cardText   = regexp.MustCompile(`"[A2-9TJQK][SHDC]"`)
)

func states(messages []string) (decoded []wire.State) {
	for _, message := range messages {
		var state wire.State
		if json.Unmarshal([]byte(message), &state) == nil && state.Type == wire.TypeState {
			decoded = append(decoded, state)
		}
	}
	return decoded
}

// crowd plays at random, and keeps its own books from the results alone.
type crowd struct {
	*server
	random *rand.Rand
	tables []*crowdedTable
	chips  map[string]int // by name
	tally  map[string]int // what the play has reached
}

type crowdedTable struct {
	*testTable
	watcher *guest
	present map[string]*guest
	settled int      // the last round in the books
	sent    []string // every message since
}

func TestRandomPlayAtTwoTables(t *testing.T) {
	const seeds, steps = 2, 900
	tally := map[string]int{}
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			cryptotest.SetGlobalRandom(t, seed)
			at(t, table.Classic(), func(r *testTable) {
				c := &crowd{server: r.server, random: rand.New(rand.NewPCG(seed, 0)), chips: map[string]int{}, tally: tally}
				for _, r := range []*testTable{r, r.open("SIDE", table.Jackpot())} {
					c.tables = append(c.tables, &crowdedTable{testTable: r, watcher: r.watch(), present: map[string]*guest{}})
				}
				for _, name := range crowdNames {
					c.chips[name] = table.StartingChips
				}
				for range steps {
					c.step()
					pass(mergeTime)
					for _, tb := range c.tables {
						c.readMessages(tb)
					}
					c.checkChips()
				}
			})
		})
	}
	for _, event := range []string{
		"settled", "hit true", "hit false", "stand true", "stand false", "double true", "double false",
		"split true", "split false", "insure true", "insure false", "reset true", "reset false",
	} {
		if tally[event] == 0 {
			t.Errorf("the play never reached %q: %v", event, tally)
		}
	}
}

func pick[T any](c *crowd, choices ...T) T { return choices[c.random.IntN(len(choices))] }

func (c *crowd) step() {
	tb, name := pick(c, c.tables...), pick(c, crowdNames...)
	g := tb.present[name]
	switch roll := c.random.IntN(100); {
	case g == nil:
		tb.present[name] = tb.join(name)
	case roll < 3:
		g.vanish()
		delete(tb.present, name)
	case roll < 6:
		pass(pick(c, time.Second, betTime, betTime, turnTime, idleTime))
	case roll < 10:
		g.send(pick(c, leave(c.random.IntN(table.Seats)), sitOut, sitIn))
	case roll < 14 || len(g.seats()) == 0:
		g.send(sit(c.random.IntN(table.Seats)))
	case roll < 16 || g.state().You.CanReset:
		if c.try(g, "reset", reset, g.state().You.CanReset) {
			c.chips[name] = table.StartingChips
		}
	case roll < 20:
		pick(c, c.tryMove, c.tryInsurance)(g)
	default:
		map[table.Phase]func(*guest){table.Betting: c.bet, table.Insurance: c.tryInsurance, table.Playing: c.tryMove}[g.state().Phase](g)
	}
}

func (c *crowd) bet(g *guest) {
	affordable := min(500, g.state().You.Balance/table.BetStep*table.BetStep)
	g.send(bet(pick(c, g.seats()...), pick(c, 0, 10, 50, 100, 100, 500, affordable)))
	if c.random.IntN(4) > 0 {
		g.send(deal)
	}
}

func (c *crowd) tryMove(g *guest) {
	var options table.Options
	if moves := g.state().You.Moves; moves != nil {
		options = *moves
	}
	offered := map[table.Move]table.Option{
		table.Hit: options.Hit, table.Stand: options.Stand, table.Double: options.Double,
		table.Split: options.Split, table.Surrender: options.Surrender,
	}
	choice := pick(c, table.Hit, table.Stand, table.Stand, table.Double, table.Split, table.Surrender)
	if options.Split.Allowed {
		choice = pick(c, choice, table.Split) // Pairs are rare.
	}
	c.try(g, string(choice), move(choice), offered[choice].Allowed)
}

func (c *crowd) tryInsurance(g *guest) {
	state := g.state()
	seat := pick(c, state.Seats...)
	amount := pick(c, 0, 1, seat.Bet/2, seat.Bet/2, seat.Bet/2+1, state.You.Balance+1)
	offered := slices.ContainsFunc(state.You.Insurance, func(offer table.Offer) bool {
		return offer.Seat == seat.Seat && (amount == 0 || offer.Min <= amount && amount <= offer.Max)
	})
	c.try(g, "insure", insure(seat.Seat, amount), offered)
}

// try checks that a command is accepted exactly when the view offers it.
func (c *crowd) try(g *guest, what string, command wire.Command, offered bool) bool {
	before := picture(g.state())
	refusal := g.send(command)
	if accepted := refusal.Code == ""; accepted != offered || g.acked() != offered {
		c.t.Fatalf("%s's %s at %q: offered %t, answered %+v", g.name, must(command.MarshalJSON()), before, offered, refusal)
	}
	c.tally[fmt.Sprint(what, " ", offered)]++
	return offered
}

// readMessages enters a new result in the books, and checks that nothing gave it away.
func (c *crowd) readMessages(tb *crowdedTable) {
	for _, g := range tb.guests {
		for _, message := range g.takeMessages() {
			tb.sent = append(tb.sent, message)
			c.checkCards(message)
		}
	}
	result := tb.watcher.state().Result
	if result == nil || result.Round == tb.settled {
		return
	}
	equal(c.t, "the round settled", result.Round, tb.settled+1)
	secret, revealed := hex.EncodeToString(result.Secret[:]), fmt.Sprintf(`"round":%d,"phase":"betting"`, result.Round+1)
	for _, message := range tb.sent {
		if !strings.Contains(message, revealed) && (strings.Contains(message, secret) || strings.Contains(message, result.Seed.String())) {
			c.t.Fatalf("round %d was given away by %s", result.Round, message)
		}
	}
	tb.sent = slices.DeleteFunc(tb.sent, func(message string) bool { return !strings.Contains(message, revealed) })
	for _, seat := range result.Seats {
		c.chips[c.nameOf(seat.Player)] += seat.Net()
	}
	tb.settled++
	c.tally["settled"]++
}

// checkCards allows a state in mid-round no card but the up card and those in hands.
func (c *crowd) checkCards(message string) {
	if strings.Contains(message, `"phase":"betting"`) {
		return
	}
	faceUp := 0
	for _, state := range states([]string{message}) {
		faceUp++
		for _, seat := range state.Seats {
			for _, hand := range seat.Hands {
				faceUp += len(hand.Cards)
			}
		}
	}
	equal(c.t, "cards in "+message, len(cardText.FindAllString(message, -1)), faceUp)
}

func (c *crowd) nameOf(id string) string {
	return crowdNames[slices.IndexFunc(crowdNames, func(name string) bool {
		player := c.identify(name)
		defer player.Release()
		return player.ID() == id
	})]
}

func (c *crowd) checkChips() {
	for _, name := range crowdNames {
		player := c.identify(name)
		free, account := c.chips[name], player.Account()
		for _, tb := range c.tables {
			free -= staked(tb.watcher.state(), player.ID())
		}
		equal(c.t, name+"'s chips: free, stored, audited",
			[]int{player.Free(), account.Balance, account.Granted + account.Net}, []int{max(free, 0), c.chips[name], c.chips[name]})
		player.Release()
		for _, tb := range c.tables {
			if g := tb.present[name]; g != nil {
				g.has(free)
			}
		}
	}
}

// staked counts the chips that a state shows on the table for a player.
func staked(state wire.State, player string) (chips int) {
	for _, seat := range state.Seats {
		if seat.Player != player {
			continue
		}
		inHands := 0
		for _, hand := range seat.Hands {
			inHands += hand.Stake
		}
		chips += max(seat.Bet, inHands) + seat.Insurance
		for _, side := range seat.SideBets {
			chips += side.Stake
		}
	}
	return chips
}

func TestNoMessageChangesWhenOnlyUnseenCardsDo(t *testing.T) {
	for name, scene := range map[string]struct {
		rules    table.Rules
		cards    string // with the hole card and the rest of the shoe left open
		holes    []string
		commands []wire.Command
	}{
		"before the look under an ace": {
			table.Classic(), "8H 2H AC 8D 3H %s %s", []string{"KC", "5C"}, []wire.Command{insure(0, 50), hit},
		},
		"after the look under a ten": {
			table.Classic(), "8H 2H TC 8D 3H %s 3S TS 9S 4H %s", []string{"KC", "2C"}, []wire.Command{split, double, stand, hit, double},
		},
		// The first seat's second hit draws past the other piles' next cards, which stay unseen.
		"at once": {
			speedRules(), "4H 2H 9C 4D 3H %s 2S %.5s 3S", []string{"KC", "2C"}, []wire.Command{hit, hit},
		},
		"with no look under a ten": {
			table.Jackpot(), "8H 2H TC 8D 3H %s 3S TS 9S 4H %s", []string{"AC", "6C"}, []wire.Command{split, double, stand, hit, stand},
		},
	} {
		t.Run(name, func(t *testing.T) {
			transcript := func(hole, rest string) (text string) {
				at(t, scene.rules, func(r *testTable) {
					ada, watcher := r.seat("Ada", 0, 1), r.watch()
					r.deal(fmt.Sprintf(scene.cards, hole, rest), ada)
					for _, c := range scene.commands {
						ada.send(c)
					}
					state := ada.state()
					equal(r.t, "the round in play", []any{state.Round, len(state.Dealer.Cards)}, []any{1, 1})
					text = strings.Join(append(ada.takeMessages(), watcher.takeMessages()...), "\n")
					text = strings.NewReplacer(
						hex.EncodeToString(state.Commit[:]), "COMMIT", state.You.Player, "ADA",
						fmt.Sprintf(`"colour":%q,"emblem":%q`, state.You.Colour, state.You.Emblem), "LOOK",
					).Replace(text)
				})
				return text
			}
			equal(t, "the messages", transcript(scene.holes[0], "2C 3C 4C"), transcript(scene.holes[1], "KD QD JD"))
		})
	}
}
