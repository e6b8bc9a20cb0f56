//go:build deploy

package compat

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// anything is the variable for a value that must be there, but follows the clock or the build.
const anything = "$any"

const codeLetter = `[CFHJKMNPRTWXY3479]`

// randomKinds is all that a server draws, each with its form and the text before it where it first appears.
var randomKinds = []struct{ name, before, form string }{
	{"device", `"device":"|blackjack_device=`, `[A-Z2-7]{32}`},
	{"table", `"code":"`, codeLetter + `{4}`},
	{"unlisted", `"code":"`, codeLetter + `{6}`},
	{"link", `"code":"`, codeLetter + `{8}`},
	{"recovery", `"code":"`, codeLetter + `{20}`},
	{"commit", `"commit":"`, `[0-9a-f]{64}`},
	{"secret", `"secret":"`, `[0-9a-f]{64}`},
	{"seed", `"seed":"`, `[0-9a-f]{32}`},
	{"bot", `"player":"`, `bot:[A-Z2-7]{8}`},
	{"bot_name", `"player":"bot:\w+","name":"`, `[A-Z][a-z]+ [A-Z][a-z]+`},
	{"time", `"time":"`, `\d{4}-\d\d-\d\dT[\d:.]+Z`},
}

var (
	cast = []string{"ada", "bob", "cy", "dee", "eve", "flo"}

	variable      = regexp.MustCompile(`\$\w+`)
	changingField = regexp.MustCompile(`("(?:time_left_ms|version|qr)":)(?:\d+|"(?:[^"\\]|\\.)*")`)
	csvTime       = regexp.MustCompile(`^\d{4}-\d\d-\d\dT[\d:]{8}Z`)
)

// variables holds one run's values by name.
type variables map[string]string

// newVariables fixes the devices, so that player IDs and made-up names are the same in every run.
func newVariables(s *server) variables {
	v := variables{"url": s.url, "host_key": s.hostKey}
	for _, actor := range cast {
		device := strings.ToUpper(actor) + strings.Repeat("2", 32-len(actor))
		hash := sha256.Sum256([]byte(device))
		v[actor], v[actor+"_device"] = base64.RawURLEncoding.EncodeToString(hash[:12]), device
	}
	return v
}

func (v variables) tokenOf(actor string) string {
	if actor == "host" {
		return v["host_key"]
	}
	return v[actor+"_device"]
}

func (v variables) expand(text string) (expanded string, err error) {
	return variable.ReplaceAllStringFunc(text, func(name string) string {
		if v[name[1:]] == "" {
			err = fmt.Errorf("%s has no value", name)
		}
		return v[name[1:]]
	}), err
}

func (v variables) has(value string) bool {
	return slices.Contains(slices.Collect(maps.Values(v)), value)
}

// abstract puts variables in place of what is random in an answer. What the step itself said is not random.
func (v variables) abstract(answer, step string) string {
	answer = changingField.ReplaceAllString(answer, `$1"$`+anything+`"`)
	answer = csvTime.ReplaceAllLiteralString(answer, anything)
	for _, kind := range randomKinds {
		for _, found := range regexp.MustCompile(`(?:`+kind.before+`)(`+kind.form+`)[";]`).FindAllStringSubmatch(answer, -1) {
			if value := found[1]; !v.has(value) && !strings.Contains(step, value) {
				v[v.nextName(kind.name)] = value
			}
		}
	}
	names := slices.SortedFunc(maps.Keys(v), func(a, b string) int { return len(v[b]) - len(v[a]) })
	for _, name := range names {
		if name != "round" && name != "decision" {
			answer = strings.ReplaceAll(answer, v[name], "$"+name)
		}
	}
	return answer
}

func (v variables) nextName(kind string) string {
	for n := 1; ; n++ {
		if name := kind + strconv.Itoa(n); v[name] == "" {
			return name
		}
	}
}

// formOf is the pattern of a random variable's values, and empty for any other variable.
func formOf(name string) string {
	for _, kind := range randomKinds {
		if kind.name == strings.TrimRight(name, "0123456789") {
			return kind.form
		}
	}
	return ""
}

// match reports whether a text is what was recorded, and gives their values to variables that had none.
func (v variables) match(recorded, text string) bool {
	pattern := "^"
	literals := variable.Split(recorded, -1)
	for i, name := range variable.FindAllString(recorded, -1) {
		pattern += regexp.QuoteMeta(literals[i])
		switch value := v[name[1:]]; {
		case name == anything:
			pattern += `[^,]+`
		case value != "":
			pattern += regexp.QuoteMeta(value)
		default:
			pattern += fmt.Sprintf("(?P<%s>%s)", name[1:], formOf(name[1:]))
		}
	}
	compiled := regexp.MustCompile(pattern + regexp.QuoteMeta(literals[len(literals)-1]) + "$")
	found := compiled.FindStringSubmatch(text)
	for i := 1; i < len(found); i++ {
		if v.has(found[i]) {
			return false
		}
		v[compiled.SubexpNames()[i]] = found[i]
	}
	return found != nil
}
