package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/persist"
)

const (
	releasedAudit = "Players: 2. Tables: 4."
	olderFormat   = "The file has the older format 1."
)

// releasedStore is a folder with a store that the released program wrote.
func releasedStore(t *testing.T) (dir string, store []byte) {
	t.Helper()
	unpacked, err := gzip.NewReader(bytes.NewReader(contents(t, "../../hub/httpapi/testdata/format1.db.gz")))
	succeed(t, err)
	store, err = io.ReadAll(unpacked)
	succeed(t, err)
	dir = t.TempDir()
	succeed(t, os.WriteFile(persist.File(dir), store, 0o600))
	return dir, store
}

func fileNames(t *testing.T, dir string) string {
	t.Helper()
	files, err := os.ReadDir(dir)
	succeed(t, err)
	var names []string
	for _, file := range files {
		names = append(names, file.Name())
	}
	return strings.Join(names, " ")
}

// startAndStop returns the log of a server that stops as soon as it has started.
func startAndStop(t *testing.T, dir string) string {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var log strings.Builder
	succeed(t, run(ctx, []string{"blackjack", "--addr", "127.0.0.1:0", "--data", dir}, io.Discard, &log))
	return log.String()
}

func wantUpgraded(t *testing.T, dir string, old []byte) {
	t.Helper()
	if names := fileNames(t, dir); names != "blackjack.db blackjack.db.format1 snapshots" || !bytes.Equal(contents(t, persist.File(dir)+".format1"), old) {
		t.Errorf("want the store and the old file among %s", names)
	}
	if out := wantOutput(t, releasedAudit, "check", "--data", dir); strings.Contains(out, olderFormat) {
		t.Errorf("after the upgrade, check says %q", out)
	}
}

func TestServeUpgradesAnOldStoreAndLogsWhereItIsKept(t *testing.T) {
	t.Parallel()
	dir, old := releasedStore(t)
	if log := startAndStop(t, dir); !strings.Contains(log, `msg="store upgraded" from=1 to=`) || !strings.Contains(log, "blackjack.db.format1") {
		t.Errorf("the first start logged:\n%s", log)
	}
	if log := startAndStop(t, dir); strings.Contains(log, "store upgraded") {
		t.Errorf("the second start logged:\n%s", log)
	}
	wantUpgraded(t, dir, old)
}

func TestCheckBackupAndRestoreTakeAnOldStoreAndSaySo(t *testing.T) {
	t.Parallel()
	dir, old := releasedStore(t)
	backup, restored := filepath.Join(t.TempDir(), "backup.db"), t.TempDir()
	const asCopy = olderFormat + " It was left so, and a temporary copy was upgraded and checked.\n"
	wantOutput(t, asCopy, "check", "--data", dir)
	wantOutput(t, asCopy, "backup", "--data", dir, backup)
	wantOutput(t, olderFormat+" It was left so, and the store is an upgraded copy of it.\n", "restore", "--data", restored, backup)
	wantOutput(t, asCopy, "check", "--data", dir, backup)
	if out := wantOutput(t, releasedAudit, "check", "--data", restored); strings.Contains(out, olderFormat) {
		t.Errorf("of the restored store, check says %q", out)
	}
	if names := fileNames(t, dir); names != "blackjack.db" || !bytes.Equal(contents(t, persist.File(dir)), old) {
		t.Errorf("the old store was touched, and its folder holds %s", names)
	}
}

// upgradeStage tells from a folder's names how far an upgrade has come.
type upgradeStage int

const (
	notBegun upgradeStage = iota
	migrating
	keeping
	replacing
	replaced
)

func stageOf(names string) upgradeStage {
	switch drafts := strings.Count(names, "draft"); {
	case !strings.Contains(names, ".format1"):
		return notBegun + upgradeStage(drafts)
	case drafts > 0:
		return replacing
	}
	return replaced
}

func TestAKillDuringAnUpgradeLosesNothing(t *testing.T) {
	t.Parallel()
	binary, landed := buildBinary(t), map[upgradeStage]int{}
	for range *kills {
		for aim := migrating; aim <= replaced; aim++ {
			dir, old := releasedStore(t)
			killAt(t, aim, binary, dir)
			stage := stageOf(fileNames(t, dir))
			landed[stage]++
			wantOutput(t, releasedAudit, "check", "--data", dir)
			if untouched := bytes.Equal(contents(t, persist.File(dir)), old); untouched != (stage < replaced) {
				t.Errorf("among %s, the store is untouched: %t", fileNames(t, dir), untouched)
			}
			startAndStop(t, dir)
			wantUpgraded(t, dir, old)
		}
	}
	t.Logf("kills while migrating: %d, keeping: %d, replacing: %d, and after: %d", landed[migrating], landed[keeping], landed[replacing], landed[replaced])
}

// killAt starts a server, and kills it once its upgrade is seen at that stage or beyond.
func killAt(t *testing.T, aim upgradeStage, binary, dir string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	server := exec.CommandContext(ctx, binary, "--addr", "127.0.0.1:0", "--data", dir)
	succeed(t, server.Start())
	for stageOf(fileNames(t, dir)) < aim {
		succeed(t, ctx.Err())
	}
	succeed(t, server.Process.Kill())
	_ = server.Wait() // It reports the kill.
}
