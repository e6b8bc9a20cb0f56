package game

// Wallet is a player's own chips, or at a night's table their stack for the night. Tables share it, so it is the one thing
// that a game asks on the spot and not through [Effects]: two tables must not stake the same chips.
type Wallet interface {
	// Free is the balance less every table's hold.
	Free() int
	// Hold adds chips to the stake at a table, or takes them back if negative. It returns what was free before, and refuses more.
	Hold(tableCode string, chips int) (free int, ok bool)
	// SetHold makes the whole stake at a table that many chips, if there are enough.
	SetHold(tableCode string, chips int) bool
	// HoldsBeside is the stakes at other tables, by code.
	HoldsBeside(tableCode string) map[string]int
	CanReset() bool
	// Issued is false at a night's table for someone who is no guest of it.
	Issued() bool
	// LastHands is how many of the night's last hands they have played, at any of its tables.
	LastHands() int
	// Stored is false for a visitor, who has settled no round yet.
	Stored() bool
}

// wallets is the ordinary bank: people stake their wallets, and bots the house's chips.
type wallets struct{ tableCode string }

func (wallets) inWallets() bool { return true }

func (b wallets) purseOf(player Player) purse {
	if IsBot(player.ID) {
		return houseChips{}
	}
	return walletAt{player.Wallet, b.tableCode}
}

type walletAt struct {
	wallet    Wallet
	tableCode string
}

func (w walletAt) free() int                  { return w.wallet.Free() }
func (w walletAt) hold(chips int) (int, bool) { return w.wallet.Hold(w.tableCode, chips) }
func (w walletAt) restake(chips int) bool     { return w.wallet.SetHold(w.tableCode, chips) }

// settle leaves it to the posting, which pays the wallet and ends the hold once it is on disk.
func (walletAt) settle(int) {}
