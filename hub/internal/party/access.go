package party

import (
	"slices"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// Caller is whoever asks.
type Caller struct {
	// Player is the ID of the device's player, and empty with no device.
	Player string
	// Host is set for the bearer of the host's key.
	Host bool
	// Table is the code of the table that they ask about, if any.
	Table string
}

// Act is a kind of thing to do, as the conditions that a caller must meet, in the order in which they are told of them.
type Act []condition

type condition func(persist.Party, Caller) error

var (
	// Browse is what tells nothing of the party: the client's files, studying, and asking how to get in.
	Browse = Act{}
	// KeepRecord is reading, changing or erasing one's own record, and offering the password.
	KeepRecord = Act{hasDevice}
	// Link is becoming another player, which must not end a ban.
	Link = Act{hasDevice, notBanned}
	// Stay is being moved to a table, or drawn in the raffle, as a guest of the night who was let in before.
	Stay = Act{notBanned, notKicked}
	// Look is learning anything of tables or the tournament, even that a code exists, and playing over a socket.
	Look = Act{notBanned, notKicked, admitted}
	// Join is taking a seat without a socket, entering the night or the tournament, asking the host for a record, and starting one by training.
	Join = slices.Concat(Look, Act{hasDevice})
	// OpenTable is making a table, by hand or through Play now.
	OpenTable = slices.Concat(Join, Act{guestsOpenTables})
	// Speak is showing one's own text to others: chat, a reaction, a name, a table's name.
	Speak = slices.Concat(Look, Act{notMuted})
	// Host is all that needs the host's key.
	Host = Act{hasKey}
)

// ActOf is the kind of act that a socket's command is.
func ActOf(command wire.Command) Act {
	if command.Type == wire.Chat || command.Type == wire.React || command.Type == wire.Rename {
		return Speak
	}
	return Look
}

// Check says why the caller may not do it, if they may not.
func (act Act) Check(party persist.Party, who Caller) error {
	for _, condition := range act {
		if err := condition(party, who); err != nil {
			return err
		}
	}
	return nil
}

var (
	errNoDevice   = wire.Refuse(wire.BadDevice, "party.no_device", "That needs a device ID. Get one from POST /api/device.")
	errBanned     = wire.Refuse(wire.Banned, "party.banned", "The host has banned this device.")
	errKicked     = wire.Refuse(wire.Kicked, "party.kicked", "The host has sent you from this table.")
	errPassword   = wire.Refuse(wire.PasswordNeeded, "party.password_needed", "This party has a password. Ask the host for it.")
	errMuted      = wire.Refuse(wire.Muted, "party.muted", "The host has muted you, so you cannot chat, react or choose names.")
	errHostTables = wire.Refuse(wire.HostTablesOnly, "party.host_tables_only", "Only the host opens tables at this party.")
	errNoKey      = wire.Refuse(wire.BadKey, "party.no_host_key", "That needs the host's key. Open the host's link that the server printed when it started.")
)

func unless(met bool, refusal error) error {
	if met {
		return nil
	}
	return refusal
}

func hasDevice(_ persist.Party, who Caller) error { return unless(who.Player != "", errNoDevice) }

func hasKey(_ persist.Party, who Caller) error { return unless(who.Host, errNoKey) }

func notBanned(party persist.Party, who Caller) error {
	return unless(!party.Sanctions[who.Player].Banned, errBanned)
}

func notKicked(party persist.Party, who Caller) error {
	return unless(!slices.Contains(party.Sanctions[who.Player].KickedFrom, who.Table), errKicked)
}

func notMuted(party persist.Party, who Caller) error {
	return unless(!party.Sanctions[who.Player].Muted, errMuted)
}

func admitted(party persist.Party, who Caller) error {
	return unless(party.Password == "" || party.Admitted[who.Player], errPassword)
}

func guestsOpenTables(party persist.Party, _ Caller) error {
	return unless(!party.HostTablesOnly, errHostTables)
}
