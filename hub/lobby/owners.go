package lobby

import (
	"github.com/blackjack/blackjack/hub/lobby/internal/night"
	"github.com/blackjack/blackjack/hub/lobby/internal/tournament"
)

// HostOwner owns the tables that the host makes. No player has so short an ID.
const HostOwner = "host"

// The lobby's own owners. Stores hold these words.
const (
	standingOwner = ""
	// formerOwner has the standing tables that the settings have dropped. They retire, so no round is cut short.
	formerOwner = "former"
	// overflowOwner has the tables that [Lobby.Seat] opens.
	overflowOwner = "overflow"
)

// policy is how the lobby treats one owner's tables.
type policy struct {
	// retires lets a table go once it is empty.
	retires bool
	// ownerLimit holds the owner to tablesPerPlayer, and serverLimit to [Options.MaxTables] in all.
	ownerLimit, serverLimit bool
	// removalErr, if set, is why the host cannot remove a table.
	removalErr error
}

func policyOf(owner string) policy {
	switch owner {
	case standingOwner:
		return policy{}
	case tournament.Owner:
		return policy{removalErr: tournament.ErrTableStays}
	case night.Owner:
		return policy{removalErr: night.ErrTableStays}
	case HostOwner:
		return policy{serverLimit: true}
	case formerOwner, overflowOwner:
		return policy{retires: true, serverLimit: true}
	default: // A player.
		return policy{retires: true, ownerLimit: true, serverLimit: true}
	}
}
