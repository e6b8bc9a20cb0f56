//go:build unix

package main

import (
	"bytes"
	"context"
	"os/exec"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/persist"
)

// A limit on the size of files makes real writes fail in the middle of the copy.
func TestAnUpgradeThatRunsOutOfSpaceLeavesTheStoreForTheNextStart(t *testing.T) {
	t.Parallel()
	binary := buildBinary(t)
	dir, old := releasedStore(t)
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	out, err := exec.CommandContext(ctx, "sh", "-c", `ulimit -f 32 && exec "$@"`, "sh", binary, "--addr", "127.0.0.1:0", "--data", dir).CombinedOutput()
	if text := string(out); err == nil || !strings.Contains(text, "left untouched, since its upgrade failed") || !strings.Contains(text, "file too large") {
		t.Errorf("got %v and %q", err, out)
	}
	if names := fileNames(t, dir); names != "blackjack.db" || !bytes.Equal(contents(t, persist.File(dir)), old) {
		t.Errorf("the store was touched, and its folder holds %s", names)
	}
	startAndStop(t, dir)
	wantUpgraded(t, dir, old)
}
