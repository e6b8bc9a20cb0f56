package httpapi

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table/strategy"
)

func dealFlashcard(c echo.Context) error {
	_, solution, err := solveQuery(c)
	if err != nil {
		return err
	}
	card, found := solution.Flashcard(c.QueryParam("cell"), randomSeed())
	if !found {
		return party.ErrNoFlashcard
	}
	return c.JSON(http.StatusOK, card)
}

func (m *meAPI) showTraining(c echo.Context, player *persist.Player) error {
	_, solution, err := solveQuery(c)
	if err != nil {
		return err
	}
	return m.sendTraining(c, player, solution)
}

func (m *meAPI) train(c echo.Context, player *persist.Player) error {
	var answered wire.Answered
	if err := readJSON(c, &answered); err != nil {
		return err
	}
	_, solution, err := solveQuery(c)
	if err != nil {
		return err
	}
	if err := m.records.Train(player, solution.Flashcards(), answered.Cell, answered.Right); err != nil {
		return err
	}
	return m.sendTraining(c, player, solution)
}

func (m *meAPI) sendTraining(c echo.Context, player *persist.Player, solution *strategy.Solution) error {
	training, err := m.records.Training(player, solution.Flashcards())
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, training)
}
