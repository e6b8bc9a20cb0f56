//go:build unix

package shell

import (
	"os/exec"
	"testing"
)

func TestAShellPassesOnEachPathAsItIs(t *testing.T) {
	const dir, file = "/my $5 party", "/Ada's \"old\" `store`\\"
	got, err := exec.CommandContext(t.Context(), "sh", "-c", `blackjack() { printf '%s|' "$@"; }; `+Command("restore", dir, file)).Output()
	if want := "restore|--data|" + dir + "|" + file + "|"; err != nil || string(got) != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}
