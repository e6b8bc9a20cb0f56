package names

import "testing"

func TestOnlyAPlayersOwnFriendlyNameIsMadeUp(t *testing.T) {
	own := Friendly("ada")
	for label, want := range map[string]bool{
		own: true, own + " (2)": true, own + " (12)": true,
		"": false, "Ada": false, " (2)": false, Friendly("bob"): false,
		own + "s": false, own + " ()": false, own + " (Ada)": false, own + " (2)!": false,
	} {
		if got := MadeUp(label, "ada"); got != want {
			t.Errorf("%q: got %t, want %t", label, got, want)
		}
	}
}
