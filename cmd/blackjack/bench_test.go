package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"testing"

	"github.com/blackjack/blackjack/hub/bench"
)

// This checks that the benchmark works. It judges no speed.
func TestBenchPlaysBothAtTheSameRateAndSize(t *testing.T) {
	scratch := t.TempDir()
	command := exec.CommandContext(t.Context(), buildBinary(t), "bench", "--json", "--tables", "25", "--duration", "2s", "--history", "2", "--stored-players", "10")
	command.Env, command.Stderr = append(os.Environ(), "TMPDIR="+scratch, "BLACKJACK_CONFIG=missing.toml"), t.Output()
	out, err := command.Output()
	succeed(t, err)
	var got bench.Report
	succeed(t, json.Unmarshal(out, &got))
	ours, relay := got.Server, got.Relay
	if ours.Actions != 50 || relay.Actions != 50 || ours.Moves.Count == 50 || got.P99Ratio <= 0 || ours.BytesPerAction/7 != relay.BytesPerAction/7 {
		t.Errorf("got %s", out)
	}
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}
