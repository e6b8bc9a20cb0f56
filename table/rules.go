package table

import "github.com/blackjack/blackjack/table/phrase"

// What every rule set shares.
const (
	// Seats is the number of seats at a table, numbered from 0 in dealing order.
	Seats = 7
	// SeatsPerPlayer is how many seats one player may hold at a table.
	SeatsPerPlayer = 3
	// BetStep is the smallest chip. Every bet is a multiple of it.
	BetStep = 10
	// StartingChips is a new player's balance, and the balance after a reset.
	StartingChips = 1000
	// StartingPot is the jackpot of a new table, and its base after a win.
	StartingPot = 1000
	// DefaultRuleSet names what a new table plays unless told otherwise.
	DefaultRuleSet = "jackpot"
)

// Peek says under which up cards the dealer looks for a blackjack before anyone acts.
type Peek string

// The ways a dealer may look.
const (
	PeekAceTen Peek = "ace_ten"
	PeekAce    Peek = "ace"
	PeekNone   Peek = "none"
)

// Payout is the net rate of a blackjack.
type Payout string

// The rates a blackjack may pay.
const (
	Pays3To2 Payout = "3:2"
	Pays6To5 Payout = "6:5"
)

// Of is the net win on a bet. It is exact for every multiple of [BetStep].
func (p Payout) Of(bet int) int {
	if p == Pays6To5 {
		return bet * 6 / 5
	}
	return bet * 3 / 2
}

// Rules is a complete rule set. It is comparable, and carries no name on
// purpose: code decides by its fields alone. The zero value of a field that is added
// must mean the game as it was, since stored rules and older programs leave it out.
type Rules struct {
	Decks            int    `json:"decks"`
	HitSoft17        bool   `json:"hit_soft_17"`
	BlackjackPays    Payout `json:"blackjack_pays"`
	DoubleAfterSplit bool   `json:"double_after_split"`
	// MaxHands is how many hands one seat may split into.
	MaxHands  int  `json:"max_hands"`
	Surrender bool `json:"surrender"`
	Peek      Peek `json:"peek"`
	MinBet    int  `json:"min_bet"`
	MaxBet    int  `json:"max_bet"`
	Jackpot   bool `json:"jackpot"`
	// MinStand is the lowest total on which a player may choose to stand.
	MinStand int `json:"min_stand"`
	// DoubledAcesLow counts aces among the two cards of a doubled hand as 1 only.
	DoubledAcesLow bool `json:"doubled_aces_low"`
	// PartialInsurance allows any amount up to half the bet, not just half.
	PartialInsurance bool `json:"partial_insurance"`
	Play             Pace `json:"play"`
	// SideBets offers the pair and trio bets.
	SideBets bool `json:"side_bets"`
	// Cut is the percent of the shoe that is dealt before a shuffle, or 0 to shuffle for every round.
	Cut      int      `json:"cut"`
	DoubleOn DoubleOn `json:"double_on"`
	// ResplitAces lets a split ace that draws an ace be split again.
	ResplitAces bool `json:"resplit_aces"`
}

// Classic is the casino game.
func Classic() Rules {
	return Rules{
		Decks: 6, BlackjackPays: Pays3To2, DoubleAfterSplit: true, MaxHands: 3,
		Peek: PeekAceTen, MinBet: 10, MaxBet: 500,
	}
}

// Jackpot is the house game, with a pot for a blackjack of the ace and jack of spades.
func Jackpot() Rules {
	rules := Classic()
	rules.MaxHands = 2
	rules.Peek = PeekAce
	rules.Jackpot = true
	rules.MinStand = 12
	rules.DoubledAcesLow = true
	rules.PartialInsurance = true
	return rules
}

// RuleSets lists the names that [Named] knows.
func RuleSets() []string { return []string{"classic", "jackpot"} }

// Named returns the rule set of that name.
func Named(name string) (Rules, error) {
	switch name {
	case "classic":
		return Classic(), nil
	case "jackpot":
		return Jackpot(), nil
	}
	return Rules{}, phrase.New("rules.unknown_set", "there are no rules called {name}: choose {choices}", phrase.Quoted(name), alternatives(RuleSets()))
}

// DealerDraws reports whether the dealer takes another card.
func (r Rules) DealerDraws(dealer Count) bool {
	return dealer.Total() < 17 || r.HitSoft17 && dealer.Total() == 17 && dealer.Soft()
}

// Looks reports whether the dealer looks at the hole card under an up card of that value.
func (r Rules) Looks(upValue int) bool {
	return upValue == 1 && r.Peek != PeekNone || upValue == 10 && r.Peek == PeekAceTen
}

// Doubled is what two cards count once the hand is doubled, before its third card.
func (r Rules) Doubled(two Count) Count {
	two.ace = two.ace && !r.DoubledAcesLow
	return two
}

// MayStand reports whether a player may choose to stand.
func (r Rules) MayStand(hand Count) bool { return hand.Total() >= r.MinStand }

// InsuranceRange is the least and the most that insures a bet.
func (r Rules) InsuranceRange(bet int) (least, most int) {
	if r.PartialInsurance {
		return 1, bet / 2
	}
	return bet / 2, bet / 2
}

// CheckBet returns a [*Refusal] unless the amount is a bet that the table takes.
func (r Rules) CheckBet(amount int) error {
	if amount < r.MinBet || amount > r.MaxBet || amount%BetStep != 0 {
		return refuse(BadBet, "bet.range", "A bet is a multiple of {step}, from {min} to {max}.", BetStep, r.MinBet, r.MaxBet)
	}
	return nil
}
