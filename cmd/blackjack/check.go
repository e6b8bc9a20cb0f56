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

	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

const checkedAsCopy = "It was left so, and a temporary copy was upgraded and checked."

func checkCommand() *cli.Command {
	return &cli.Command{
		Name: "check", Usage: "verify the store or a backup, and that every balance adds up", ArgsUsage: "[FILE]",
		Flags: settingFlags("data"), Action: check,
	}
}

func check(ctx context.Context, command *cli.Command) error {
	dir, err := dataDir(command)
	if err != nil {
		return err
	}
	file := cmp.Or(command.Args().First(), persist.File(dir))
	var audit persist.Audit
	var unhealthy error
	switch {
	case command.Args().Present():
		audit, err = checkNamed(ctx, file)
	case isServed(ctx, dir):
		if audit, err = checkRunning(ctx, dir); err == nil {
			unhealthy = askRunning(ctx, dir, healthRoute, io.Discard)
		}
	default:
		audit, err = checkStore(ctx, dir)
	}
	if err != nil {
		return err
	}
	out, found := command.Root().Writer, describeAudit(audit, checkedAsCopy)
	if unhealthy == nil {
		_, err = fmt.Fprintf(out, "%s is sound.\n%s\n", file, found)
	} else {
		_, err = fmt.Fprintf(out, "What the server holds is sound.\n%s\nBut asked for its health, %v\n", found, unhealthy)
	}
	return err
}

func checkStore(ctx context.Context, dir string) (persist.Audit, error) {
	if _, err := os.Stat(persist.File(dir)); errors.Is(err, fs.ErrNotExist) {
		return persist.Audit{}, noStoreIn(dir)
	}
	audit, err := checkNamed(ctx, persist.File(dir))
	return audit, adviseRepair(err, dir)
}

func checkNamed(ctx context.Context, file string) (persist.Audit, error) {
	if err := requireFile(file); err != nil {
		return persist.Audit{}, err
	}
	audit, err := persist.Check(file, table.Shuffle)
	if errors.Is(err, persist.ErrInUse) {
		return checkRunning(ctx, filepath.Dir(file))
	}
	return audit, err
}

func checkRunning(ctx context.Context, dir string) (persist.Audit, error) {
	scratch, err := os.MkdirTemp("", "blackjack-check-")
	if err != nil {
		return persist.Audit{}, err
	}
	defer os.RemoveAll(scratch)
	return persist.SaveCopy(persist.File(scratch), table.Shuffle, func(to io.Writer) error { return fetchBackup(ctx, dir, to) })
}
