package party

import (
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// masteredAfter is how many right answers in a row master a cell.
const masteredAfter = 2

// ErrNoFlashcard refuses a cell that has none.
var ErrNoFlashcard = wire.Refuse(wire.BadMessage, "train.no_flashcard", "No flashcard has that cell. Name one such as \"hard 16|T\".")

// Letters is a chart's letter for each cell that has a flashcard.
type Letters map[string]string

// flashcard names a cell with its answer, so that progress carries over to all rules whose charts agree there.
func (l Letters) flashcard(cell string) string { return cell + " " + l[cell] }

// Training is the player's map over that chart.
func (*Records) Training(player *persist.Player, chart Letters) (wire.Training, error) {
	kept, err := player.Training()
	training := wire.Training{Cells: map[string]wire.Progress{}}
	for cell := range chart {
		progress := kept[chart.flashcard(cell)]
		training.Cells[cell] = wire.Progress{Streak: progress.Streak, Misses: progress.Misses, Mastered: progress.Streak >= masteredAfter}
	}
	return training, err
}

// Train counts an answer to a flashcard from that chart, and waits until it is saved.
func (*Records) Train(player *persist.Player, chart Letters, cell string, right bool) error {
	if chart[cell] == "" {
		return ErrNoFlashcard
	}
	return player.Train(chart.flashcard(cell), right).Wait()
}
