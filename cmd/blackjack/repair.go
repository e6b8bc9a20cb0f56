package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"github.com/urfave/cli/v3"

	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// mostPlayersListed is a screenful. Beyond it, players whose losses are all minor are only counted.
const mostPlayersListed = 20

func repairCommand() *cli.Command {
	return &cli.Command{
		Name: "repair", Usage: "rebuild a damaged store, keeping the damaged file, and say who lost what",
		Flags: settingFlags("data"), Action: repair,
	}
}

func repair(_ context.Context, command *cli.Command) error {
	dir, err := dataDir(command)
	if err != nil {
		return err
	}
	repaired, err := persist.Repair(dir, table.Shuffle)
	if errors.Is(err, fs.ErrNotExist) {
		return noStoreIn(dir)
	}
	if err != nil {
		return fmt.Errorf("nothing was changed: %w", err)
	}
	text := describeRepair(persist.File(dir), repaired)
	if repaired.Restore != "" {
		text += "A server saved its chips in another file when its store was harmed or replaced. Delete that file, or to use it instead of this store, run:\n  " + repaired.Restore + "\n"
	}
	_, err = io.WriteString(command.Root().Writer, text)
	return err
}

func describeRepair(file string, repaired persist.Repaired) string {
	audit := describeAudit(repaired.Audit, checkedAsCopy)
	if !repaired.Needed {
		return fmt.Sprintf("%s is sound, so there was nothing to repair.\n%s\n", file, audit)
	}
	var text strings.Builder
	text.WriteString(describeLosses(repaired.Losses))
	if repaired.Corrected > 0 {
		fmt.Fprintf(&text, "Flipped bits that were found and put right: %d.\n", repaired.Corrected)
	}
	if len(repaired.Losses) > 0 && !repaired.Snapshot.IsZero() {
		fmt.Fprintf(&text, "Copies came from the snapshot of %s and any changes listed since.\n", repaired.Snapshot.Local().Format("2 January 2006, 15:04"))
	}
	if repaired.Kept != "" {
		fmt.Fprintln(&text, "The damaged file is kept as", repaired.Kept)
	}
	fmt.Fprintf(&text, "Repaired %s, and the server can start.\n%s\n", file, audit)
	return text.String()
}

// describeLosses gives each player one line, and ends with what concerns everyone.
func describeLosses(losses []persist.Loss) string {
	if len(losses) == 0 {
		return "Nobody lost any chips.\n"
	}
	players, general := byPlayer(losses)
	if len(players) > mostPlayersListed {
		all := len(players)
		players = slices.DeleteFunc(players, func(loss persist.Loss) bool { return loss.Minor })
		if minor := all - len(players); minor > 0 {
			general += fmt.Sprintf("Players who are not listed, since they have the chips of their latest record and lack at most some rounds of history: %d.\n", minor)
		}
	}
	var text strings.Builder
	if len(players) > 0 {
		text.WriteString("The damage touched these players. If a balance is wrong, put it right with a gift from the host's console.\n")
	}
	for _, loss := range players {
		fmt.Fprintf(&text, "  %s: %s\n", withoutControls(lobby.ShownName(loss.Name, loss.Player)+" ("+loss.Player+")"), loss.What)
	}
	return text.String() + general
}

// byPlayer joins each player's losses into one, and gives those of nobody in particular as lines of text.
func byPlayer(losses []persist.Loss) (players []persist.Loss, general string) {
	indexOf := map[string]int{}
	for _, loss := range losses {
		switch at, met := indexOf[loss.Player]; {
		case loss.Player == "":
			general += loss.What + "\n"
		case met:
			players[at].What += " " + loss.What
			players[at].Minor = players[at].Minor && loss.Minor
		default:
			indexOf[loss.Player] = len(players)
			players = append(players, loss)
		}
	}
	return players, general
}

// withoutControls keeps what a file holds from giving orders to a terminal.
func withoutControls(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}
