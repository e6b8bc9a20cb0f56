package httpapi

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// myRoundsCSV has a row for each of the player's stakes. No cell holds text that
// anyone typed, so none can be a spreadsheet formula.
func (s *server) myRoundsCSV(c echo.Context, player *persist.Player) error {
	rounds, err := s.history(c, player)
	if err != nil {
		return err
	}
	rows := [][]string{strings.Fields(
		"time table round rules seat cards total dealer_cards dealer_total outcome stake returned net balance seed tournament house hit night gone")}
	for _, round := range rounds {
		for _, seat := range round.Result.Seats {
			if seat.Player == player.ID() {
				rows = append(rows, stakeRows(round, seat)...)
			}
		}
	}
	return sendCSV(c, rows)
}

func stakeRows(round wire.Round, seat wire.ResultSeat) (rows [][]string) {
	number := strconv.Itoa
	add := func(cards, total, outcome string, paid table.Stake) {
		rows = append(rows, []string{
			round.Time.Format(time.RFC3339), round.Table, number(round.Result.Round), round.Rules, number(seat.Seat + 1),
			cards, total, table.CardsText(round.Result.Dealer.Cards), number(round.Result.Dealer.Total), outcome,
			number(paid.Stake), number(paid.Returned), number(paid.Net), number(round.Balance), round.Result.Seed.String(),
			strconv.FormatBool(round.Tournament), houseText(round.House), string(paid.Hit), strconv.FormatBool(round.Night),
			goneText(round.Result.Gone),
		})
	}
	for _, stake := range round.Result.Stakes.At(seat.Seat) {
		if hand := seat.Hands[stake.Hand]; stake.Kind == table.OnHand {
			add(table.CardsText(hand.Cards), number(hand.Total), string(hand.Outcome), stake)
		} else {
			add("", "", string(stake.Kind), stake)
		}
	}
	return rows
}

// goneText has a space between the suits, or a spreadsheet would round it as one number.
func goneText(gone *table.Gone) string {
	if gone == nil {
		return ""
	}
	const suit = table.DeckSize / 4
	digits := gone.String()
	return strings.Join([]string{digits[:suit], digits[suit : 2*suit], digits[2*suit : 3*suit], digits[3*suit:]}, " ")
}

// houseText writes house rules as --rule takes them, in the order of their keys: "decks=2 surrender=true".
func houseText(house map[string]string) string {
	var rules []string
	for _, key := range slices.Sorted(maps.Keys(house)) {
		rules = append(rules, key+"="+house[key])
	}
	return strings.Join(rules, " ")
}
