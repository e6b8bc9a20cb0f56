package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// section is the top of a settings file, or one [[table]] of it.
type section struct {
	line    int
	entries []entry
}

// entry has its value as text, with commas between the items of a list.
type entry struct {
	line       int
	key, value string
}

func atLine(line int, format string, args ...any) error {
	return fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...))
}

// keyOf lets a key be written as its flag is.
func keyOf(name string) string { return strings.ReplaceAll(strings.ToLower(name), "-", "_") }

var (
	plainSpacing = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\ufeff", "", "\u200b", "")
	bareSwitch   = regexp.MustCompile(`(?im)^[ \t]*[\w-]+[ \t]*=[ \t]*(true|false)\b`)
	tableHeader  = regexp.MustCompile(`^tables?$`)
)

// tidy undoes what people type or paste and TOML forbids: other line ends, invisible spaces and TRUE.
func tidy(text []byte) []byte {
	return bareSwitch.ReplaceAllFunc([]byte(plainSpacing.Replace(string(text))), bytes.ToLower)
}

func readTOML(path string) ([]section, error) {
	text, err := os.ReadFile(path)
	if err == nil {
		text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	}
	if err != nil {
		return nil, err
	}
	text = tidy(text)
	if wrong, ok := errors.AsType[*toml.DecodeError](toml.Unmarshal(text, &map[string]any{})); ok {
		line, _ := wrong.Position()
		return nil, atLine(line, "%s", advice(bytes.Split(text, []byte("\n"))[line-1], wrong))
	}
	var parser unstable.Parser
	sections := []section{{}}
	for parser.Reset(text); parser.NextExpression(); {
		node := parser.Expression()
		key, line := keyAndLine(&parser, node)
		last := &sections[len(sections)-1]
		switch {
		case node.Kind == unstable.ArrayTable && tableHeader.MatchString(key):
			sections = append(sections, section{line: line})
		case node.Kind != unstable.KeyValue:
			return nil, atLine(line, "there is no section %q: the only one is [[table]], in double brackets", key)
		case node.Value().Kind == unstable.InlineTable:
			return nil, atLine(line, "%s cannot be in braces: put each key on a line of its own", key)
		case slices.ContainsFunc(last.entries, func(e entry) bool { return e.key == key }):
			return nil, atLine(line, "%s is given twice", key)
		default:
			last.entries = append(last.entries, entry{line, key, textOf(node.Value())})
		}
	}
	return sections, parser.Error()
}

// advice says how to correct a line that is not TOML, which the parser's own words seldom do.
func advice(line []byte, wrong error) string {
	switch cause := strings.TrimPrefix(wrong.Error(), "toml: "); {
	case !utf8.Valid(line) || bytes.ContainsRune(line, 0):
		return "the file must be saved as UTF-8, or as UTF-16 with a byte-order mark"
	case bytes.ContainsRune(line, '\\'):
		return `a backslash needs single quotes, as in data = 'C:\games'`
	case strings.Contains(cause, "already"):
		return cause
	}
	return fmt.Sprintf(`%q is not a setting: write key = "text" in straight quotes, key = 10, key = true or [[table]]`, bytes.TrimSpace(line))
}

func keyAndLine(parser *unstable.Parser, node *unstable.Node) (key string, line int) {
	var parts []string
	for each := node.Key(); each.Next(); {
		parts, line = append(parts, string(each.Node().Data)), parser.Shape(each.Node().Raw).Start.Line
	}
	return keyOf(strings.Join(parts, ".")), line
}

func textOf(value *unstable.Node) string {
	if value.Kind != unstable.Array {
		return string(value.Data)
	}
	var items []string
	for each := value.Children(); each.Next(); {
		items = append(items, textOf(each.Node()))
	}
	return strings.Join(items, ",")
}
