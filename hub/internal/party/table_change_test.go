package party

import (
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
)

func TestATournamentsTableCannotBePausedOrLockedAlone(t *testing.T) {
	for name, c := range map[string]struct {
		change  wire.TableChange
		refused bool
	}{
		"pausing":   {wire.TableChange{Paused: new(true)}, true},
		"unlocking": {wire.TableChange{Locked: new(false)}, true},
		"renaming":  {wire.TableChange{Name: new("Den")}, false},
	} {
		if err := CheckTableChange(wire.Table{Tournament: true}, c.change); (err != nil) != c.refused {
			t.Errorf("%s a tournament's table gave %v", name, err)
		}
		if err := CheckTableChange(wire.Table{}, c.change); err != nil {
			t.Errorf("%s an open table gave %v", name, err)
		}
	}
}
