// Command catalogue writes the key and the English of every sentence in a module's source to a JSON file.
//
// A sentence is a call of a function or method that has the parameters key and
// english, in that order. Such a function may hand the two on to another.
// Everywhere else they are string literals.
package main

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"log"
	"os"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: catalogue ROOT FILE")
	}
	catalogue, err := generate(os.DirFS(os.Args[1]))
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[2], catalogue, 0o644); err != nil {
		log.Fatal(err)
	}
}

func generate(root fs.FS) ([]byte, error) {
	src, err := parse(root)
	if err != nil {
		return nil, err
	}
	sentences, err := collect(src)
	if err != nil {
		return nil, err
	}
	var catalogue bytes.Buffer
	encoder := json.NewEncoder(&catalogue)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err = encoder.Encode(sentences)
	return catalogue.Bytes(), err
}
