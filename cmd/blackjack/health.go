package main

import (
	"context"
	"time"

	"github.com/urfave/cli/v3"
)

const (
	healthRoute    = "/healthz"
	healthPatience = 5 * time.Second
)

// healthCommand is for containers, whose image has no curl.
func healthCommand() *cli.Command {
	return &cli.Command{
		Name: "health", Usage: "succeed only if the server that has the data folder can deal", Flags: settingFlags("data"),
		Action: func(ctx context.Context, command *cli.Command) error {
			dir, err := dataDir(command)
			if err != nil {
				return err
			}
			ctx, cancel := context.WithTimeout(ctx, healthPatience)
			defer cancel()
			return askRunning(ctx, dir, healthRoute, command.Root().Writer)
		},
	}
}
