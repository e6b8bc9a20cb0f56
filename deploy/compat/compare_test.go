//go:build deploy

package compat

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// tolerance allows for fractions that are summed in another order.
const tolerance = 1e-9

// vocabulary is the paths of all the fields in a release's transcripts. Since false, zero and empty are
// said by leaving a field out, one of these may not appear where the release had none. Any other field may.
type vocabulary map[string]bool

func vocabularyOf(transcripts ...script) vocabulary {
	known := vocabulary{}
	for _, step := range slices.Concat(transcripts...) {
		for _, answer := range step.answers {
			known.add(rootOf(step, answer), gjson.Parse(answer))
		}
	}
	return known
}

func (known vocabulary) add(path string, value gjson.Result) {
	known[path] = true
	if value.IsObject() {
		for key, field := range value.Map() {
			known.add(path+"."+key, field)
		}
	} else if value.IsArray() {
		for _, item := range value.Array() {
			known.add(path, item)
		}
	}
}

var (
	route       = regexp.MustCompile(`/\S*`)
	routeDetail = regexp.MustCompile(`\?.*|\$\w+`)
	index       = regexp.MustCompile(`\[\d+]`)
)

// rootOf names the kind of an answer: its type on a socket, or else its route.
func rootOf(s step, answer string) string {
	if kind := gjson.Get(answer, "type"); kind.Exists() {
		return kind.String()
	}
	return routeDetail.ReplaceAllString(route.FindString(s.text), "")
}

// comparison gathers how a server's answers differ from a transcript.
type comparison struct {
	*stage
	known       vocabulary
	differences []error
}

func (c *comparison) compare(s step, answers []string) {
	var found []string
	if len(answers) != len(s.answers) {
		found = []string{fmt.Sprintf("the answers are %q, want %q", answers, s.answers)}
	} else {
		for i, want := range s.answers {
			found = append(found, c.line(s, answers[i], want)...)
		}
	}
	if len(found) > 0 {
		c.differences = append(c.differences, fmt.Errorf("%s: %s\n\t%s", s.position, s.text, strings.Join(found, "\n\t")))
	}
}

func (c *comparison) line(s step, got, want string) []string {
	if strings.HasPrefix(want, "{") && gjson.Valid(got) {
		return c.value(rootOf(s, want), gjson.Parse(got), gjson.Parse(want))
	}
	if strings.Contains(s.answers[0], "text/csv") {
		// Columns may be added at the end.
		cells := strings.Split(got, ",")
		got = strings.Join(cells[:min(len(cells), strings.Count(want, ",")+1)], ",")
	}
	if !c.values.match(want, got) {
		return []string{fmt.Sprintf("%s, want %s", got, want)}
	}
	return nil
}

func (c *comparison) value(path string, got, want gjson.Result) (found []string) {
	switch {
	case want.IsObject() && got.IsObject():
		return c.object(path, got.Map(), want)
	case want.IsArray() && got.IsArray() && len(got.Array()) == len(want.Array()):
		items := got.Array()
		for i, item := range want.Array() {
			found = append(found, c.value(fmt.Sprintf("%s[%d]", path, i), items[i], item)...)
		}
		return found
	case !got.Exists():
		return []string{fmt.Sprintf("%s is missing, want %s", path, want.Raw)}
	case !c.same(got, want):
		return []string{fmt.Sprintf("%s is %s, want %s", path, got.Raw, want.Raw)}
	}
	return nil
}

func (c *comparison) object(path string, fields map[string]gjson.Result, want gjson.Result) (found []string) {
	for key, field := range want.ForEach {
		if !c.ignored[key.Str] {
			found = append(found, c.value(path+"."+key.Str, fields[key.Str], field)...)
		}
		delete(fields, key.Str)
	}
	for key, field := range fields {
		if c.known[index.ReplaceAllString(path, "")+"."+key] && !c.ignored[key] {
			found = append(found, fmt.Sprintf("%s.%s is %s, want none", path, key, field.Raw))
		}
	}
	return found
}

func (c *comparison) same(got, want gjson.Result) bool {
	switch {
	case want.Str == anything:
		return true
	case got.Type != want.Type:
		return false
	case want.Type == gjson.String:
		return c.values.match(want.Str, got.Str) || offersMore(got.Str, want.Str)
	case want.Type == gjson.Number && strings.Contains(want.Raw, "."):
		return math.Abs(got.Num-want.Num) <= tolerance
	}
	return got.Raw == want.Raw
}

// offersMore lets a sentence that ends in a list of choices gain some.
func offersMore(got, want string) bool {
	choices := func(list string) []string { return strings.Split(strings.TrimSuffix(list, "."), ", ") }
	gotStart, gotList, _ := strings.Cut(got, ": choose from ")
	wantStart, wantList, lists := strings.Cut(want, ": choose from ")
	return lists && gotStart == wantStart &&
		!slices.ContainsFunc(choices(wantList), func(choice string) bool { return !slices.Contains(choices(gotList), choice) })
}
