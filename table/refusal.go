package table

import "fmt"

// Reason is the stable code for why something is not allowed.
type Reason string

// Why the rules refuse a bet or a play.
const (
	BadBet             Reason = "bad_bet"
	BadInsurance       Reason = "bad_insurance"
	NoInsurance        Reason = "no_insurance"
	UnknownMove        Reason = "unknown_move"
	NotYourTurn        Reason = "not_your_turn"
	NotEnoughChips     Reason = "not_enough_chips"
	MustDraw           Reason = "must_draw"
	NotTwoCards        Reason = "not_two_cards"
	NoDoubleAfterSplit Reason = "no_double_after_split"
	NotAPair           Reason = "not_a_pair"
	SplitLimit         Reason = "split_limit"
	NoSurrender        Reason = "no_surrender"
)

// Refusal is the error for a bet or a play that the rules do not allow.
type Refusal struct {
	Reason Reason
	// Message is a sentence for the player.
	Message string
}

func (r *Refusal) Error() string { return r.Message }

func refuse(reason Reason, format string, args ...any) error {
	return &Refusal{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// explain puts into words why a move on the acting hand is forbidden.
func (r *Round) explain(reason Reason, play Play) error {
	switch reason {
	case MustDraw:
		return refuse(reason, "At this table you cannot stand under %d.", r.rules.MinStand)
	case NotTwoCards:
		return refuse(reason, "You can %s only on your first two cards.", play.Move)
	case NoDoubleAfterSplit:
		return refuse(reason, "This table has no doubling after a split.")
	case NotAPair:
		return refuse(reason, "Only two cards of equal value can be split.")
	case SplitLimit:
		return refuse(reason, "A seat splits into at most %d hands at this table.", r.rules.MaxHands)
	case NoSurrender:
		return refuse(reason, "This table has no surrender.")
	case NotEnoughChips:
		s, _ := r.acting()
		doing := map[Move]string{Double: "Doubling", Split: "Splitting"}[play.Move]
		return refuse(reason, "%s needs %s.", doing, moreChips(s.bet.Amount-play.Funds))
	default:
		return refuse(reason, "That is not a move. Choose hit, stand, double or split.")
	}
}

func moreChips(n int) string {
	if n == 1 {
		return "1 more chip"
	}
	return fmt.Sprintf("%d more chips", n)
}
