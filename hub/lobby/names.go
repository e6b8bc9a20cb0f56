package lobby

import "github.com/blackjack/blackjack/hub/internal/names"

// The command needs these of package names, which it cannot import.

// ShownName is what a player goes by, who may have chosen no name.
func ShownName(chosen, playerID string) string { return names.Shown(chosen, playerID) }

// CleanName is a table's name as it will be shown, or why it will not do.
func CleanName(typed string) (string, error) { return names.Clean(typed) }
