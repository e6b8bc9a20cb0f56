package main

import (
	"os"
	"testing"
)

func TestGeneratedTypesAreCurrent(t *testing.T) {
	committed, err := os.ReadFile("../../../webclient/src/wire.gen.ts")
	if err != nil {
		t.Fatal(err)
	}
	if string(committed) != generate() {
		t.Error("webclient/src/wire.gen.ts is out of date: run make build")
	}
}
