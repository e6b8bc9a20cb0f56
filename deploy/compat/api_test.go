//go:build deploy

package compat

import (
	"context"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

const module = "github.com/blackjack/blackjack"

func TestTheGoAPIOnlyGrows(t *testing.T) {
	eachRelease(t, func(t *testing.T, commit string) {
		api := filepath.Join(t.TempDir(), "api")
		_, err := run(released[commit].source, "apidiff", "-m", "-w", api, module)
		check(t, err)
		changes, err := run(today.source, "apidiff", "-m", "-incompatible", api, module)
		check(t, err)
		if changes != "" {
			t.Errorf("these changes break programs written for %s:\n%s", commit, changes)
		}
	})
}

var threeRounds = regexp.MustCompile(`^(Round [123]: the dealer had [1-9]\d?, and I have \d{3,4} chips\.\n){3}$`)

func TestAReleasedBotPlays(t *testing.T) {
	eachRelease(t, func(t *testing.T, commit string) {
		check(t, released[commit].build("./docs/bot"))
		// The bot takes the first table, so with those two closed it plays at once.
		for _, closed := range [][]string{nil, {"Classic", "Jackpot"}} {
			url := today.serve(t, t.TempDir()).closeTables(t, closed...).url
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			said, err := exec.CommandContext(ctx, released[commit].program("bot"), "-rounds", "3", url).CombinedOutput()
			if cancel(); err != nil || !threeRounds.Match(said) {
				t.Errorf("with %q closed, the bot ended with %v, and said:\n%s", closed, err, said)
			}
		}
	})
}
