package encode

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

// fill goes by reflection, so that it reaches any field that is added to a state.
func fill(v reflect.Value, random *rand.Rand) {
	if v.Kind() != reflect.Struct && random.IntN(4) == 0 {
		return
	}
	if v.Type() == reflect.TypeFor[phrase.Phrase]() {
		v.Set(reflect.ValueOf(phrase.New("table.heat", "Table {number}", random.IntN(7)).Phrase))
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i), random)
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), random)
	case reflect.Slice, reflect.Array:
		if n := random.IntN(3); v.Kind() == reflect.Slice {
			v.Set(reflect.MakeSlice(v.Type(), n, n))
		}
		for i := range v.Len() {
			fill(v.Index(i), random)
		}
	case reflect.String:
		texts := []string{"Ada", `"`, `\`, "<", ">", "&", "Zoë 🂡", "\n", "\x7f", "\xff", "\u2028"}
		v.SetString(texts[random.IntN(len(texts))])
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Uint8:
		v.SetUint(random.Uint64N(uint64(table.DeckSize)))
	case reflect.Float64:
		v.SetFloat(random.Float64())
	default:
		v.SetInt(random.Int64N(2000) - 1000)
	}
}

// fieldsOf leaves out only the order of a state's own fields.
func fieldsOf(t *testing.T, state []byte) (fields map[string]json.RawMessage) {
	t.Helper()
	if err := json.Unmarshal(state, &fields); err != nil {
		t.Fatalf("%s: %v", state, err)
	}
	return fields
}

func TestStatesAreWrittenAsByTheStandardLibrary(t *testing.T) {
	var encoder State
	var results Results
	random := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		var state wire.State
		fill(reflect.ValueOf(&state.Shared).Elem(), random)
		encoder.Share(&state.Shared, results.Text(state.Result))
		for range 2 {
			state.You = wire.You{}
			fill(reflect.ValueOf(&state.You).Elem(), random)
			head, tail := encoder.For(state.You)
			want, err := json.Marshal(state)
			if got := slices.Concat(head, tail); err != nil || len(got) != len(want) || !reflect.DeepEqual(fieldsOf(t, got), fieldsOf(t, want)) {
				t.Fatalf("got\n%s\nwant\n%s (%v)", got, want, err)
			}
		}
	}
}
