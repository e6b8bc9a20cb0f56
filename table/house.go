package table

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

const (
	maxDecks     = 8
	highestLimit = 5000
)

// houseRules holds, for each key, what reads its value into a rule set.
var houseRules = map[string]func(r *Rules, value string) error{
	"decks":              func(r *Rules, v string) error { return setNumber(&r.Decks, v, 1, maxDecks, 1) },
	"hit_soft_17":        func(r *Rules, v string) error { return setSwitch(&r.HitSoft17, v) },
	"blackjack_pays":     func(r *Rules, v string) error { return setChoice(&r.BlackjackPays, v, Pays3To2, Pays6To5) },
	"double_after_split": func(r *Rules, v string) error { return setSwitch(&r.DoubleAfterSplit, v) },
	"max_hands":          func(r *Rules, v string) error { return setNumber(&r.MaxHands, v, 2, 4, 1) },
	"surrender":          func(r *Rules, v string) error { return setSwitch(&r.Surrender, v) },
	"peek":               func(r *Rules, v string) error { return setChoice(&r.Peek, v, PeekAceTen, PeekAce, PeekNone) },
	"min_bet":            func(r *Rules, v string) error { return setNumber(&r.MinBet, v, BetStep, highestLimit, BetStep) },
	"max_bet":            func(r *Rules, v string) error { return setNumber(&r.MaxBet, v, BetStep, highestLimit, BetStep) },
	"jackpot":            func(r *Rules, v string) error { return setSwitch(&r.Jackpot, v) },
}

// HouseKeys lists the keys that [Rules.With] takes.
func HouseKeys() []string { return slices.Sorted(maps.Keys(houseRules)) }

// With returns the rules changed by house rules, such as "decks": "2". An error
// names the key and what it allows.
func (r Rules) With(house map[string]string) (Rules, error) {
	for _, key := range slices.Sorted(maps.Keys(house)) {
		set, known := houseRules[key]
		if !known {
			return Rules{}, fmt.Errorf("there is no house rule %q: choose from %s", key, strings.Join(HouseKeys(), ", "))
		}
		if err := set(&r, strings.ToLower(strings.TrimSpace(house[key]))); err != nil {
			return Rules{}, fmt.Errorf("%s cannot be %q: %w", key, house[key], err)
		}
	}
	if r.MinBet > r.MaxBet {
		return Rules{}, fmt.Errorf("min_bet %d is above max_bet %d", r.MinBet, r.MaxBet)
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

func setNumber(field *int, text string, least, most, step int) error {
	n, err := strconv.Atoi(text)
	if err == nil && n >= least && n <= most && n%step == 0 {
		*field = n
		return nil
	}
	if step > 1 {
		return fmt.Errorf("use a multiple of %d from %d to %d", step, least, most)
	}
	return fmt.Errorf("use a whole number from %d to %d", least, most)
}

func setSwitch(field *bool, text string) error {
	var choice string
	err := setChoice(&choice, text, "true", "false")
	*field = choice == "true"
	return err
}

func setChoice[T ~string](field *T, text string, choices ...T) error {
	names := make([]string, len(choices))
	for i, choice := range choices {
		if text == string(choice) {
			*field = choice
			return nil
		}
		names[i] = string(choice)
	}
	return fmt.Errorf("use %s", strings.Join(names, " or "))
}
