package hub

import (
	"crypto/rand"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/table"
)

// NewSecret draws a round's secret from the system's secure source.
func NewSecret() (secret table.Secret) {
	_, _ = rand.Read(secret[:]) // It never fails.
	return secret
}

// NewBotID draws the player ID of a bot.
func NewBotID() string { return game.BotPrefix + rand.Text()[:8] }
