package game_test

import (
	"maps"

	"github.com/blackjack/blackjack/table"
)

const here = "here"

type wallet struct {
	balance   int
	unissued  bool
	lastHands int
	holds     map[string]int
}

func (w *wallet) Free() int {
	free := w.balance
	for _, held := range w.holds {
		free -= held
	}
	return free
}

func (w *wallet) Hold(tableCode string, chips int) (int, bool) {
	free := w.Free()
	return free, w.SetHold(tableCode, w.holds[tableCode]+chips)
}

func (w *wallet) SetHold(tableCode string, chips int) bool {
	if chips-w.holds[tableCode] > w.Free() {
		return false
	}
	w.holds[tableCode] = chips
	return true
}

func (w *wallet) HoldsBeside(tableCode string) map[string]int {
	holds := maps.Clone(w.holds)
	maps.DeleteFunc(holds, func(code string, chips int) bool { return code == tableCode || chips == 0 })
	return holds
}

func (w *wallet) CanReset() bool { return w.balance < table.BetStep }
func (w *wallet) LastHands() int { return w.lastHands }
func (w *wallet) Stored() bool   { return true }
func (w *wallet) Issued() bool   { return !w.unissued }
