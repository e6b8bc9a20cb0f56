package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"text/tabwriter"

	"github.com/urfave/cli/v3"
)

func settingsCommand() *cli.Command {
	return &cli.Command{Name: "settings", Usage: "check the settings and print them, without starting the server", Flags: settingFlags(), Action: showSettings}
}

func showSettings(_ context.Context, command *cli.Command) error {
	s, err := readSettings(command)
	if err != nil {
		return err
	}
	s.given["data"] = s.data
	columns := tabwriter.NewWriter(command.Root().Writer, 0, 0, 2, ' ', 0)
	for _, one := range allSettings {
		fmt.Fprintf(columns, "%s\t%s\n", keyOf(one.name), cmp.Or(s.given[one.name], one.byDefault, "-"))
	}
	for _, t := range s.tables {
		fmt.Fprintf(columns, "table\t%s: %s", t.Name, t.Rules)
		for _, key := range slices.Sorted(maps.Keys(t.House)) {
			fmt.Fprintf(columns, " %s=%v", key, t.House[key])
		}
		fmt.Fprintln(columns)
	}
	for _, name := range unknownVariables() {
		fmt.Fprintf(columns, "ignored\t%q, which is no setting\n", name)
	}
	return columns.Flush()
}
