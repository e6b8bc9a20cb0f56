package game_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
	"github.com/blackjack/blackjack/table/tabletest"
	"github.com/blackjack/blackjack/table/tourney"
)

var solutions = map[table.Rules]*strategy.Solution{}

func (w *world) solved() game.Solved {
	key := strategy.Key(w.config.Rules)
	if solutions[key] == nil {
		solutions[key] = strategy.Solve(key)
	}
	return game.Solved{Solution: solutions[key]}
}

// world is all that is round a game: wallets, a shoe, a disk and the time. Players' IDs are their names.
type world struct {
	config     game.Config
	game       *game.Game
	now        time.Time
	shoe       *tabletest.Stacker
	wallets    map[string]*wallet
	looks      map[string]wire.Look
	slowSolver bool
	disk       game.Checkpoint
	saving     game.Write
	toJudge    *game.Case
	screen     screen
}

// happen reads one event of a transcript, and describes its effects.
func (w *world) happen(line string) []string {
	if who, command, said := strings.Cut(line, ": "); said {
		name, viewer := viewerOf(who)
		return w.step(game.Commanded{Player: name, Viewer: viewer, Command: w.command(command)})
	}
	verb, rest, _ := strings.Cut(line, " ")
	name, viewer := viewerOf(rest)
	switch verb {
	case "table":
		return w.open(strings.Fields(rest))
	case "restart":
		return w.restart()
	case "cards":
		w.shoe.Stack(rest)
		return nil
	case "slow-solver":
		w.slowSolver = true
		return nil
	case "wait":
		w.now = w.now.Add(must(time.ParseDuration(rest)))
		return w.step(game.Tick{})
	case "wallet":
		return w.changeWallet(rest)
	case "arrive":
		w.screen.viewers[name]++
		return w.step(game.Arrived{Player: w.player(name), Viewer: viewer})
	case "depart":
		w.screen.viewers[name]--
		return w.step(game.Departed{Player: name, Viewer: viewer})
	case "host":
		var change wire.TableChange
		if err := json.Unmarshal(object(strings.Fields(rest)), &change); err != nil {
			panic(err)
		}
		return w.step(game.SettingsChanged{Change: change})
	case "saved":
		w.write(w.saving)
		return w.step(game.Saved{})
	case "solving":
		return w.step(game.Solving{Due: w.now.Add(must(time.ParseDuration(rest)))})
	case "sleep":
		w.now = w.now.Add(must(time.ParseDuration(rest)))
		return w.step(game.Overslept{First: game.Tick{}})
	case "judged":
		return w.step(w.toJudge.Judge())
	case "solved":
		return w.step(w.solved())
	}
	return w.step(map[string]game.Event{
		"save-failed": game.SaveFailed{}, "stall": game.Stalled{}, "resume": game.Resumed{}, "close": game.Closing{},
		"seat-wanted": game.SeatWanted{Player: w.player(name)}, "seat-kept": game.SeatKept{Player: name},
		"last-hands": game.LastHandsCalled{}, "move-out": game.MovedOut{Player: name},
		"unseat": game.Unseated{Player: name}, "erase": game.Erased{Player: name}, "recall": game.BetsRecalled{Players: strings.Fields(rest)},
	}[verb])
}

// viewerOf reads "Ada", or "Ada/2" for her second viewer.
func viewerOf(who string) (name string, viewer int) {
	name, number, _ := strings.Cut(who, "/")
	return name, must(strconv.Atoi(cmp.Or(number, "1")))
}

// command reads "stand" or "bet seat=0 amount=100". The round and the decision are those on the screen, unless given.
func (w *world) command(text string) wire.Command {
	words, shown := strings.Fields(text), w.screen.view.Shared
	fields := []string{"id=1", "type=" + words[0]}
	if _, err := table.ParsePlay(words[0]); err == nil {
		fields = []string{"id=1", "type=move", "move=" + words[0], fmt.Sprint("decision=", cmp.Or(shown.Turn, &wire.Turn{}).Decision)}
	} else if slices.Contains([]string{"bet", "side_bet", "deal", "insure"}, words[0]) {
		fields = append(fields, fmt.Sprint("round=", shown.Round))
	}
	return must(wire.DecodeCommand(object(append(fields, words[1:]...))))
}

func object(pairs []string) []byte {
	fields := map[string]any{}
	for _, pair := range pairs {
		key, value, _ := strings.Cut(pair, "=")
		if fields[key] = value; json.Valid([]byte(value)) {
			fields[key] = json.RawMessage(value)
		}
	}
	return must(json.Marshal(fields))
}

// open starts a classic table. It takes house rules as key=value, "night", and a heat as hands=N with name:chips for each seat.
func (w *world) open(words []string) []string {
	house, heat, secrets, bots := map[string]string{}, tourney.Heat{MinBet: 10}, byte(0), 0
	*w = world{
		now: time.Unix(1e9, 0), shoe: &tabletest.Stacker{}, wallets: map[string]*wallet{}, looks: map[string]wire.Look{},
		disk: game.Checkpoint{Round: 1, Pot: table.StartingPot},
	}
	for _, word := range words {
		if name, chips, entrant := strings.Cut(word, ":"); entrant {
			seat := len(heat.Stacks)
			heat.Stacks = append(heat.Stacks, tourney.Stack{Entrant: tourney.Entrant{Player: name, Name: name}, Seat: seat, Chips: must(strconv.Atoi(chips))})
			w.disk.Seats, w.disk.Heat = append(w.disk.Seats, game.Seat{Number: seat, Player: w.player(name)}), &heat
		} else if word == "night" {
			w.disk.Night = &game.Night{}
		} else if key, value, _ := strings.Cut(word, "="); key == "hands" {
			heat.Hands = must(strconv.Atoi(value))
		} else {
			house[key] = value
		}
	}
	w.config = game.Config{
		Code: here, RuleSet: "classic", Rules: must(table.Classic().With(house)), TurnTime: 30 * time.Second, BetTime: 15 * time.Second,
		Shuffle:   w.shoe.Shuffle,
		NewSecret: func() table.Secret { secrets++; return table.Secret{secrets} },
		NewBotID:  func() string { bots++; return fmt.Sprint(game.BotPrefix, bots) },
	}
	return w.restart()
}

// restart goes on from the disk, which has all that was to be saved soon, and what was to be saved first if it was "saved".
func (w *world) restart() []string {
	for _, wallet := range w.wallets {
		wallet.SetHold(here, 0)
	}
	w.game, w.screen = must(game.Restore(w.config, w.disk, w.now)), newScreen()
	return w.step(game.Tick{})
}

func (w *world) step(event game.Event) []string {
	effects := w.game.Step(event, w.now)
	if effects.SaveFirst != nil {
		w.saving = effects.SaveFirst
	}
	w.toJudge = cmp.Or(effects.Judge, w.toJudge)
	w.write(effects.SaveSoon)
	for _, dressed := range effects.Dressed {
		w.looks[dressed.ID] = dressed.Look
	}
	lines := w.screen.describe(w.game, effects, w.now)
	if effects.Solve != game.NotNeeded && !w.slowSolver {
		lines = append(lines, w.step(w.solved())...)
	}
	return lines
}

func (w *world) write(write game.Write) {
	switch write := write.(type) {
	case game.Checkpoint:
		w.disk = write
	case game.Moves:
		w.disk.Dealt = new(*w.disk.Dealt)
		w.disk.Decision, w.disk.Dealt.Plays = write.Decision, write.Plays
	case game.Settlement:
		w.disk = write.Next
		for _, posting := range write.Postings {
			w.wallets[posting.Player].balance += posting.Stakes.Net()
			w.wallets[posting.Player].SetHold(here, 0)
		}
	case game.Reset:
		w.wallets[write.Player].balance = table.StartingChips
	}
}

func (w *world) player(name string) game.Player {
	if w.wallets[name] == nil {
		w.wallets[name] = &wallet{balance: table.StartingChips, holds: map[string]int{}}
	}
	return game.Player{ID: name, Name: name, Look: w.looks[name], Wallet: w.wallets[name]}
}

// changeWallet reads "Ada balance=50", "Ada unissued=1", "Ada last-hands=3" or "Ada elsewhere=900", which is her stake at another table.
func (w *world) changeWallet(text string) []string {
	name, change, _ := strings.Cut(text, " ")
	key, chips, _ := strings.Cut(change, "=")
	if w.player(name); key == "balance" {
		w.wallets[name].balance = must(strconv.Atoi(chips))
	} else if key == "last-hands" {
		w.wallets[name].lastHands = must(strconv.Atoi(chips))
	} else if key == "unissued" {
		w.wallets[name].unissued = true
	} else {
		w.wallets[name].SetHold(key, must(strconv.Atoi(chips)))
	}
	return w.step(game.PlayersChanged{})
}
