package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strconv"

	"github.com/blackjack/blackjack/table/phrase"
)

// keyShape has one dot, so that no key can be both a sentence and a group of them.
var keyShape = regexp.MustCompile(`^\w+\.\w+$`)

// maker is a function that makes a sentence.
type maker struct {
	// keyAt is the index of its parameter key.
	keyAt int
	// takesValues is set if the rest after english is variadic. Any other maker finds its values by name.
	takesValues bool
}

// collect gives the English of each key, and an error for each call that breaks a rule.
func collect(src source) (map[string]string, error) {
	makers, sentences := findMakers(src), map[string]string{}
	var faults []error
	for _, c := range src.calls() {
		m, makes := makers[c.callee]
		_, inMaker := makers[c.caller]
		if !makes || len(c.Args) < m.keyAt+2 || inMaker && isName(c.Args[m.keyAt], "key") && isName(c.Args[m.keyAt+1], "english") {
			continue
		}
		if err := m.record(c, sentences); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", c.position, err))
		}
	}
	return sentences, errors.Join(faults...)
}

func findMakers(src source) map[string]maker {
	makers := map[string]maker{}
	for _, file := range src.files {
		for _, decl := range file.Decls {
			if function, ok := decl.(*ast.FuncDecl); ok {
				if m, ok := asMaker(function.Type.Params); ok {
					makers[nameOf(file, function)] = m
				}
			}
		}
	}
	return makers
}

func asMaker(params *ast.FieldList) (m maker, ok bool) {
	var names []string
	for _, field := range params.List {
		for _, name := range field.Names {
			names = append(names, name.Name)
		}
		_, m.takesValues = field.Type.(*ast.Ellipsis)
	}
	m.keyAt = slices.Index(names, "key")
	return m, m.keyAt >= 0 && slices.Index(names, "english") == m.keyAt+1
}

func (m maker) record(c call, sentences map[string]string) error {
	key, english, values := literal(c.Args[m.keyAt]), literal(c.Args[m.keyAt+1]), c.Args[m.keyAt+2:]
	if key == "" || english == "" {
		return errors.New("the key and the English must be string literals")
	}
	if !keyShape.MatchString(key) {
		return fmt.Errorf("the key %q must be GROUP.NAME", key)
	}
	if other, known := sentences[key]; known && other != english {
		return fmt.Errorf("%s is also %q", key, other)
	}
	sentences[key] = english
	if want := countPlaceholders(english); m.takesValues && (len(values) != want || c.Ellipsis.IsValid()) {
		return fmt.Errorf("%s needs its values written out, %d in all", key, want)
	}
	return nil
}

// literal is empty for any other expression.
func literal(expr ast.Expr) (text string) {
	if basic, ok := expr.(*ast.BasicLit); ok && basic.Kind == token.STRING {
		text, _ = strconv.Unquote(basic.Value) // The parser has checked it.
	}
	return text
}

func countPlaceholders(english string) (count int) {
	_ = phrase.Fill("", english, func(string) any {
		count++
		return nil
	})
	return count
}
