package game

// bank says whose chips are staked at a table.
type bank interface {
	purseOf(player Player) purse
	// inWallets reports whether people stake their wallets, so that a round is posted to them.
	inWallets() bool
}

// purse is where one member's stakes come from.
type purse interface {
	free() int
	// hold stakes chips, or takes them back if negative. It returns what was free before, and refuses more than that.
	hold(chips int) (free int, ok bool)
	// restake sets the whole stake of a round that is being restored.
	restake(chips int) (ok bool)
	// settle ends the stake of a round with that net result.
	settle(net int)
}
