package main

import (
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
	file := persist.File(dir)
	if command.Args().Present() {
		file = command.Args().First()
		if err := requireFile(file); err != nil {
			return err
		}
	}
	if _, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) {
		return noStoreIn(dir)
	}
	audit, err := persist.Check(file, table.Shuffle)
	if errors.Is(err, persist.ErrInUse) {
		audit, err = checkRunning(ctx, filepath.Dir(file))
	}
	if err == nil {
		_, err = fmt.Fprintf(command.Root().Writer, "%s is sound.\n%s\n", file, describeAudit(audit, checkedAsCopy))
	}
	return err
}

func checkRunning(ctx context.Context, dir string) (persist.Audit, error) {
	scratch, err := os.MkdirTemp("", "blackjack-check-")
	if err != nil {
		return persist.Audit{}, err
	}
	defer os.RemoveAll(scratch)
	return persist.SaveCopy(persist.File(scratch), table.Shuffle, func(to io.Writer) error { return fetchBackup(ctx, dir, to) })
}
