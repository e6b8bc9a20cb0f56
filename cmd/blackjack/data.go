package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v3"

	"github.com/blackjack/blackjack/internal/shell"
	"github.com/blackjack/blackjack/persist"
)

func dataDir(command *cli.Command) (string, error) {
	s, err := readSettings(command)
	return s.data, err
}

// copyStore writes out the store in dir, through its server if one is running.
func copyStore(ctx context.Context, dir string, to io.Writer) error {
	if isServed(ctx, dir) {
		return fetchBackup(ctx, dir, to)
	}
	switch err := persist.Copy(persist.File(dir), to); {
	case errors.Is(err, persist.ErrInUse):
		return fetchBackup(ctx, dir, to)
	case errors.Is(err, fs.ErrNotExist):
		return noStoreIn(dir)
	default:
		return adviseRepair(err, dir)
	}
}

// adviseRepair adds what to do to the error for a damaged store, and leaves any other as it is.
func adviseRepair(err error, dir string) error {
	if !errors.Is(err, persist.ErrDamaged) {
		return err
	}
	return fmt.Errorf("%w. It was left untouched. To get the chips back, run %s, or bring back a backup with blackjack restore", err, shell.Command("repair", dir))
}

func noStoreIn(dir string) error {
	return cmp.Or(checkLinks(dir), fmt.Errorf("there is no store in %s: name its folder with --data", dir))
}

// checkLinks refuses a data folder or a store that is a symbolic link to nothing, as when its disk is not mounted.
func checkLinks(dir string) error {
	for _, path := range []string{filepath.Clean(dir), persist.File(dir)} {
		target, notALink := os.Readlink(path)
		if _, err := os.Stat(path); notALink == nil && errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s is a link to %s, which is not there: connect its disk, or point the link at where that is now", path, target)
		}
	}
	return nil
}

// requireFile keeps a mistyped name from being reported as a damaged store.
func requireFile(path string) error {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no file %s", path)
	case err == nil && info.IsDir():
		return fmt.Errorf("%s is a folder: name a file", path)
	default:
		return err
	}
}

// describeAudit says what a store holds, and what was done about its format if that is an older one.
func describeAudit(audit persist.Audit, aboutOlderFormat string) string {
	text := fmt.Sprintf("Players: %d. Tables: %d. Rounds in history: %d. Chips: %d, which is %d granted and %+d from play.",
		audit.Players, audit.Tables, audit.Rounds, audit.Chips, audit.Granted, audit.Net)
	if audit.OlderFormat != 0 {
		text += fmt.Sprintf("\nThe file has the older format %d. %s", audit.OlderFormat, aboutOlderFormat)
	}
	return text
}
