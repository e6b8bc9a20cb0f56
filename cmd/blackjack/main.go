// Command blackjack is a play-money, multiplayer blackjack server with its browser client inside.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/urfave/cli/v3"
)

func main() {
	if err := run(untilStopped(), os.Args, os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "blackjack:", err)
		keepWindowOpen()
		os.Exit(1)
	}
}

// untilStopped ends at Ctrl+C, SIGTERM or the closing of the terminal.
func untilStopped() context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // Under nohup it must stay so.
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, func() {
		signal.Ignore(syscall.SIGHUP) // A terminal that closes sends one, and its shell another.
		stop()                        // A second Ctrl+C ends the program at once.
	})
	return ctx
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	root := serveCommand()
	root.Name, root.Usage = "blackjack", "play-money blackjack for friends in their browsers"
	root.Commands = []*cli.Command{
		serveCommand(), replayCommand(), strategyCommand(), backupCommand(), restoreCommand(), repairCommand(), checkCommand(),
		settingsCommand(), healthCommand(), benchCommand(), relayCommand(), versionCommand(),
	}
	root.Writer, root.ErrWriter = stdout, stderr
	root.ExitErrHandler = func(context.Context, *cli.Command, error) {} // Only main reports and exits.
	for _, command := range append(root.Commands, root) {
		command.OnUsageError = func(_ context.Context, command *cli.Command, err error, _ bool) error {
			return fmt.Errorf("%w (see %s --help)", err, command.FullName())
		}
		command.Action = strictly(command.Action)
	}
	return root.Run(ctx, args)
}

// strictly refuses arguments that would be ignored. A mistyped subcommand would otherwise start the server.
func strictly(action cli.ActionFunc) cli.ActionFunc {
	return func(ctx context.Context, command *cli.Command) error {
		if allowed := len(strings.Fields(command.ArgsUsage)); command.NArg() > allowed {
			return fmt.Errorf("unknown command or argument %q (see %s --help)", command.Args().Get(allowed), command.FullName())
		}
		// Flags before a subcommand belong to serve, so the subcommand would quietly go by its own defaults.
		if root := command.Root(); command != root && len(root.LocalFlagNames()) > 0 {
			return fmt.Errorf("put --%s after %s, not before it", root.LocalFlagNames()[0], command.Name)
		}
		return action(ctx, command)
	}
}
