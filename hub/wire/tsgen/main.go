// Command tsgen writes the TypeScript types of the wire package to the file it is given.
package main

import (
	"encoding"
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/blackjack/blackjack/hub/internal/looks"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
	"github.com/blackjack/blackjack/table/strategy"
	"github.com/blackjack/blackjack/table/tourney"
)

var roots = []any{
	wire.State{}, wire.Error{}, wire.Device{}, wire.Tables{}, wire.NewTable{}, wire.Rounds{},
	wire.Me{}, wire.Strategy{}, wire.Replay{}, wire.Attempt{}, wire.Practice{}, strategy.Flashcard{}, wire.Answered{}, wire.Training{},
	wire.ChatLine{}, wire.Reaction{}, wire.Look{}, wire.Party{}, wire.LinkCode{}, wire.Secret{}, wire.Gift{}, wire.Console{}, wire.Guests{}, wire.TableChange{}, wire.GuestChange{},
	wire.NewTournament{}, wire.TournamentChange{}, wire.Entry{}, wire.PartyChange{},
	wire.Nights{}, wire.NightBrief{}, wire.NewNight{}, wire.NightChange{}, wire.NightEntry{}, wire.WiFiCode{}, wire.Claim{}, wire.Approval{},
}

// unions lists the values of string types, which reflection cannot find.
var unions = map[reflect.Type][]any{
	reflect.TypeFor[table.Phase]():     {table.Betting, table.Insurance, table.Playing},
	reflect.TypeFor[wire.Status]():     {wire.None, wire.Entering, wire.Running, wire.Closing, wire.Finished},
	reflect.TypeFor[wire.HonourKind](): {wire.BiggestWin, wire.BestComeback, wire.MostBlackjacks},
	reflect.TypeFor[table.Peek]():      {table.PeekAceTen, table.PeekAce, table.PeekNone},
	reflect.TypeFor[table.Payout]():    {table.Pays3To2, table.Pays6To5},
	reflect.TypeFor[table.StakeKind](): {table.OnHand, table.OnInsurance, table.OnJackpot, table.OnPair, table.OnTrio},
	reflect.TypeFor[table.Pace]():      {table.InTurn, table.AtOnce},
	reflect.TypeFor[table.DoubleOn]():  {table.DoubleOnAny, table.DoubleOn9To11, table.DoubleOn10To11},
	reflect.TypeFor[table.SideHit](): {
		table.PerfectPair, table.ColouredPair, table.MixedPair, table.SuitedTrips, table.StraightFlush, table.Trips, table.Straight, table.Flush,
	},
	reflect.TypeFor[table.Outcome](): {
		table.OutcomeBlackjack, table.OutcomeWin, table.OutcomePush, table.OutcomeLose, table.OutcomeBust, table.OutcomeSurrender,
	},
}

// lists holds the choices that a client offers, and the words that it translates.
var lists = []struct {
	name   string
	values any
}{
	{"SIDE_KINDS", table.SideKinds()}, {"COLOURS", looks.Colours}, {"EMBLEMS", looks.Emblems}, {"REACTIONS", looks.Reactions},
	{"MOODS", names.Moods}, {"ANIMALS", names.Animals},
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: tsgen FILE")
	}
	if err := os.WriteFile(os.Args[1], []byte(generate()), 0o644); err != nil {
		log.Fatal(err)
	}
}

// declarations holds the text of each named type.
type declarations map[string]string

func generate() string {
	declared := declarations{"Command": commandUnion()}
	for _, root := range roots {
		declared.typeOf(reflect.TypeOf(root))
	}
	var out strings.Builder
	out.WriteString("// Generated from hub/wire by `make build`. Do not edit.\n")
	fmt.Fprintf(&out, "\nexport const SEATS = %d;\nexport const SEATS_PER_PLAYER = %d;\nexport const STARTING_CHIPS = %d;\n",
		table.Seats, table.SeatsPerPlayer, table.StartingChips)
	fmt.Fprintf(&out, "export const DEFAULT_TOURNAMENT_CHIPS = %d;\nexport const DEFAULT_TOURNAMENT_HANDS = %d;\n", tourney.DefaultChips, tourney.DefaultHands)
	fmt.Fprintf(&out, "export const DEFAULT_NIGHT_CHIPS = %d;\nexport const DEFAULT_NIGHT_MINUTES = %d;\n", wire.DefaultNightChips, wire.DefaultNightMinutes)
	for _, list := range lists {
		values, _ := json.Marshal(list.values)
		fmt.Fprintf(&out, "export const %s = %s as const;\n", list.name, values)
	}
	for _, name := range slices.Sorted(maps.Keys(declared)) {
		out.WriteString("\n" + declared[name] + "\n")
	}
	return out.String()
}

func (d declarations) typeOf(t reflect.Type) string {
	if values, ok := unions[t]; ok {
		list, _ := json.Marshal(values)
		d[t.Name()] = fmt.Sprintf("export type %s = %s;", t.Name(), strings.ReplaceAll(strings.Trim(string(list), "[]"), ",", " | "))
		return t.Name()
	}
	if t == reflect.TypeFor[phrase.Args]() {
		return "Record<string, unknown>"
	}
	if t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return "string"
	}
	switch t.Kind() {
	case reflect.String:
		return "string"
	case reflect.Bool:
		return "boolean"
	case reflect.Int, reflect.Float64:
		return "number"
	case reflect.Interface:
		return "unknown"
	case reflect.Pointer:
		return d.typeOf(t.Elem())
	case reflect.Slice:
		return d.typeOf(t.Elem()) + "[]"
	case reflect.Map:
		return "Record<string, " + d.typeOf(t.Elem()) + ">"
	case reflect.Struct:
		return d.declareStruct(t)
	default:
		panic("no TypeScript type for " + t.String())
	}
}

func (d declarations) declareStruct(t reflect.Type) string {
	name := t.Name()
	if name == "Error" {
		name = "Refusal" // JavaScript has an Error of its own.
	}
	var out strings.Builder
	fmt.Fprintf(&out, "export interface %s {\n", name)
	for _, field := range reflect.VisibleFields(t) {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous || key == "-" {
			continue
		}
		if strings.Contains(options, "omit") {
			key += "?"
		}
		fmt.Fprintf(&out, "  %s: %s;\n", key, d.typeOf(field.Type))
	}
	d[name] = out.String() + "}"
	return name
}

// commandUnion leaves out each id, which the connection adds.
func commandUnion() string {
	var out strings.Builder
	out.WriteString("export type Command =")
	shapes := wire.Shapes()
	for _, kind := range slices.Sorted(maps.Keys(shapes)) {
		var zero map[string]any
		text, _ := json.Marshal(wire.Command{Type: kind})
		_ = json.Unmarshal(text, &zero)
		fmt.Fprintf(&out, "\n  | { type: %q", kind)
		for i, name := range slices.Concat(shapes[kind].Required, shapes[kind].Optional) {
			mark := ""
			if i >= len(shapes[kind].Required) {
				mark = "?"
			}
			if name != "id" {
				fmt.Fprintf(&out, "; %s%s: %s", name, mark, declarations{}.typeOf(reflect.TypeOf(zero[name])))
			}
		}
		out.WriteString(" }")
	}
	return out.String() + ";"
}
