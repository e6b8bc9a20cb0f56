package table

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/blackjack/blackjack/table/phrase"
)

const (
	maxDecks     = 8
	highestLimit = 5000
)

// houseRules holds, for each key, what reads its value into a rule set.
var houseRules = map[string]func(r *Rules, s setting) error{
	"decks":              func(r *Rules, s setting) error { return setNumber(&r.Decks, s, 1, maxDecks, 1) },
	"hit_soft_17":        func(r *Rules, s setting) error { return setSwitch(&r.HitSoft17, s) },
	"blackjack_pays":     func(r *Rules, s setting) error { return setChoice(&r.BlackjackPays, s, Pays3To2, Pays6To5) },
	"double_after_split": func(r *Rules, s setting) error { return setSwitch(&r.DoubleAfterSplit, s) },
	"max_hands":          func(r *Rules, s setting) error { return setNumber(&r.MaxHands, s, 2, 4, 1) },
	"surrender":          func(r *Rules, s setting) error { return setSwitch(&r.Surrender, s) },
	"peek":               func(r *Rules, s setting) error { return setChoice(&r.Peek, s, PeekAceTen, PeekAce, PeekNone) },
	"min_bet":            func(r *Rules, s setting) error { return setNumber(&r.MinBet, s, BetStep, highestLimit, BetStep) },
	"max_bet":            func(r *Rules, s setting) error { return setNumber(&r.MaxBet, s, BetStep, highestLimit, BetStep) },
	"jackpot":            func(r *Rules, s setting) error { return setSwitch(&r.Jackpot, s) },
	"play":               func(r *Rules, s setting) error { return setPace(&r.Play, s) },
	"side_bets":          func(r *Rules, s setting) error { return setSwitch(&r.SideBets, s) },
	"cut":                func(r *Rules, s setting) error { return setCut(&r.Cut, s) },
	"double_on":          func(r *Rules, s setting) error { return setDoubleOn(&r.DoubleOn, s) },
	"resplit_aces":       func(r *Rules, s setting) error { return setSwitch(&r.ResplitAces, s) },
}

// HouseKeys lists the keys that [Rules.With] takes.
func HouseKeys() []string { return slices.Sorted(maps.Keys(houseRules)) }

// With returns the rules changed by house rules, such as "decks": "2". An error
// names the key and what it allows.
func (r Rules) With(house map[string]string) (Rules, error) {
	for _, key := range slices.Sorted(maps.Keys(house)) {
		set, known := houseRules[key]
		if !known {
			return Rules{}, phrase.New("rules.unknown_rule", "there is no house rule {rule}: choose from {rules}", phrase.Quoted(key), commaList(HouseKeys()))
		}
		if err := set(&r, setting{key, phrase.Quoted(house[key])}); err != nil {
			return Rules{}, err
		}
	}
	if r.MinBet > r.MaxBet {
		return Rules{}, phrase.New("rules.min_above_max", "min_bet {min} is above max_bet {max}", r.MinBet, r.MaxBet)
	}
	if r.Play == AtOnce && r.Cut > 0 {
		return Rules{}, phrase.New("rules.cut_at_once", "cut cannot be {cut} with play=at_once: use cut=0 or play=in_turn", r.Cut)
	}
	if r.Play == AtOnce && r.Decks < fewestDecksAtOnce {
		return Rules{}, phrase.New("rules.too_few_decks", "play=at_once needs {min} decks or more, and decks is {decks}", fewestDecksAtOnce, r.Decks)
	}
	return r, nil
}

// House lists the house rules that turn base into these rules, as [Rules.With] takes them.
func (r Rules) House(base Rules) map[string]string {
	house := map[string]string{}
	for field, value := range reflect.ValueOf(r).Fields() {
		key := field.Tag.Get("json")
		if houseRules[key] != nil && !value.Equal(reflect.ValueOf(base).FieldByIndex(field.Index)) {
			house[key] = fmt.Sprint(value)
		}
	}
	return house
}

// setting is a house rule with its value as typed.
type setting struct {
	rule  string
	typed phrase.Quoted
}

func (s setting) value() string { return strings.ToLower(strings.TrimSpace(string(s.typed))) }

func setNumber(field *int, s setting, least, most, step int) error {
	n, err := strconv.Atoi(s.value())
	if err == nil && n >= least && n <= most && n%step == 0 {
		*field = n
		return nil
	}
	if step > 1 {
		return phrase.New("rules.not_a_multiple", "{rule} cannot be {value}: use a multiple of {step} from {min} to {max}", s.rule, s.typed, step, least, most)
	}
	return phrase.New("rules.not_in_range", "{rule} cannot be {value}: use a whole number from {min} to {max}", s.rule, s.typed, least, most)
}

func setCut(field *int, s setting) error {
	n, err := strconv.Atoi(strings.TrimRight(s.value(), " %"))
	if err != nil || n != 0 && (n < lowestCut || n > highestCut) {
		return phrase.New("rules.bad_cut", "cut cannot be {value}: use a percent from {min} to {max}, or 0 to shuffle for every round", s.typed, lowestCut, highestCut)
	}
	*field = n
	return nil
}

func setSwitch(field *bool, s setting) error {
	var choice string
	err := setChoice(&choice, s, "true", "false")
	*field = choice == "true"
	return err
}

func setChoice[T any](field *T, s setting, choices ...T) error {
	names := make(alternatives, len(choices))
	for i, choice := range choices {
		if names[i] = fmt.Sprint(choice); names[i] == s.value() {
			*field = choice
			return nil
		}
	}
	return phrase.New("rules.not_a_choice", "{rule} cannot be {value}: use {choices}", s.rule, s.typed, names)
}

// These travel as arrays, and read in English as "a or b" and "a, b".
type (
	alternatives []string
	commaList    []string
)

func (a alternatives) String() string { return strings.Join(a, " or ") }
func (l commaList) String() string    { return strings.Join(l, ", ") }
