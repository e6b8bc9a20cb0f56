// Package shell writes the commands that a host is told to run.
package shell

import (
	"path/filepath"
	"runtime"
	"strings"
)

// Command gives a command of the program for a data folder, which can be pasted in any folder.
func Command(name, dir string, files ...string) string {
	command := "blackjack " + name + " --data"
	for _, path := range append([]string{dir}, files...) {
		path, _ = filepath.Abs(path) // It fails only where no path would work.
		command += " " + quote(path)
	}
	return command
}

func quote(path string) string {
	if runtime.GOOS == "windows" {
		return `"` + path + `"` // No path there has that sign.
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
