package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

func backupCommand() *cli.Command {
	return &cli.Command{
		Name: "backup", Usage: "copy the store to a new file, while the server runs or not", ArgsUsage: "[FILE]",
		Flags: settingFlags("data"), Action: backup,
	}
}

func backup(ctx context.Context, command *cli.Command) error {
	dir, err := dataDir(command)
	if err != nil {
		return err
	}
	file := cmp.Or(command.Args().First(), time.Now().Format("blackjack-20060102-150405.db"))
	audit, err := persist.SaveCopy(file, table.Shuffle, func(to io.Writer) error { return copyStore(ctx, dir, to) })
	if err == nil {
		_, err = fmt.Fprintf(command.Root().Writer, "Saved and checked %s\n%s\n", file, describeAudit(audit, checkedAsCopy))
	}
	return err
}
