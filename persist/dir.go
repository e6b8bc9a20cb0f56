package persist

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// DefaultDir is the blackjack folder within the user's data folder.
func DefaultDir() (string, error) {
	base, err := userDataDir()
	if err != nil {
		return "", fmt.Errorf("find the user's data folder: %w", err)
	}
	return filepath.Join(base, "blackjack"), nil
}

func userDataDir() (string, error) {
	switch runtime.GOOS {
	case "windows":
		// This is LocalAppData. The roaming folder may be synced, which bbolt cannot bear.
		return os.UserCacheDir()
	case "darwin":
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
