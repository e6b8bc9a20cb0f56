package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/urfave/cli/v3"

	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

func restoreCommand() *cli.Command {
	return &cli.Command{
		Name: "restore", Usage: "check a backup and make it the store, keeping the old one", ArgsUsage: "FILE",
		Flags: settingFlags("data"), Action: restore,
	}
}

func restore(_ context.Context, command *cli.Command) error {
	if !command.Args().Present() {
		return errors.New("name the backup to restore: blackjack restore FILE")
	}
	dir, err := dataDir(command)
	if err != nil {
		return err
	}
	if err := requireFile(command.Args().First()); err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	audit, kept, err := persist.Restore(dir, command.Args().First(), table.Shuffle)
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	out := command.Root().Writer
	if kept != "" {
		fmt.Fprintln(out, "The old store is kept as", kept)
	}
	_, err = fmt.Fprintf(out, "Restored %s\n%s\n", persist.File(dir),
		describeAudit(audit, "It was left so, and the store is an upgraded copy of it."))
	return err
}
