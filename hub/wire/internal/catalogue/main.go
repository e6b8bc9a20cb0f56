// Command catalogue writes the key and the English of every sentence in a module's source
// to the "server" object of a JSON file. The rest of that file is written by hand.
//
// A sentence is a call of a function or method that has the parameters key and
// english, in that order. Such a function may hand the two on to another.
// Everywhere else they are string literals.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"log"
	"os"
	"strings"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: catalogue ROOT FILE")
	}
	catalogue, err := os.ReadFile(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	if catalogue, err = update(catalogue, os.DirFS(os.Args[1])); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[2], catalogue, 0o644); err != nil {
		log.Fatal(err)
	}
}

// update gives the catalogue with the sentences under root as its "server" object.
func update(catalogue []byte, root fs.FS) ([]byte, error) {
	var written map[string]json.RawMessage // Raw entries keep their inner order.
	if err := json.Unmarshal(catalogue, &written); err != nil {
		return nil, fmt.Errorf("read the catalogue: %w", err)
	}
	src, err := parse(root)
	if err != nil {
		return nil, err
	}
	sentences, err := collect(src)
	if err != nil {
		return nil, err
	}
	entries := map[string]any{}
	for name, entry := range written {
		entries[name] = entry
	}
	entries["server"] = nest(sentences)

	var updated bytes.Buffer
	encoder := json.NewEncoder(&updated)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err = encoder.Encode(entries)
	return updated.Bytes(), err
}

func nest(sentences map[string]string) map[string]map[string]string {
	groups := map[string]map[string]string{}
	for key, english := range sentences {
		group, name, _ := strings.Cut(key, ".")
		if groups[group] == nil {
			groups[group] = map[string]string{}
		}
		groups[group][name] = english
	}
	return groups
}
