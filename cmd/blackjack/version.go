package main

import (
	"context"
	"fmt"
	"hash/crc32"
	"io/fs"
	"runtime/debug"

	"github.com/urfave/cli/v3"

	"github.com/blackjack/blackjack/webclient"
)

func versionCommand() *cli.Command {
	return &cli.Command{
		Name: "version", Usage: "print the version",
		Action: func(_ context.Context, command *cli.Command) error {
			_, err := fmt.Fprintln(command.Root().Writer, "blackjack", version())
			return err
		},
	}
}

// release is set by make dist.
var release string

// version names a build from source by its client, so that open pages reload when that has changed.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	page, _ := fs.ReadFile(webclient.Files(), "index.html") // It names every other file by its hash.
	return fmt.Sprintf("dev-%08x", crc32.ChecksumIEEE(page))
}
