package main

import (
	"io"
	"log/slog"
	"os"
	"os/exec"
	"runtime"

	"github.com/mattn/go-isatty"
)

func isTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	return ok && (isatty.IsTerminal(file.Fd()) || isatty.IsCygwinTerminal(file.Fd()))
}

// browserCommand returns the program that opens a URL, or nil where there is no desktop.
func browserCommand(goos string, getenv func(string) string) []string {
	switch {
	case getenv("SSH_CONNECTION") != "":
		return nil
	case goos == "windows":
		return []string{"rundll32", "url.dll,FileProtocolHandler"}
	case goos == "darwin":
		return []string{"open"}
	case getenv("DISPLAY") != "" || getenv("WAYLAND_DISPLAY") != "":
		return []string{"xdg-open"}
	}
	return nil
}

// openBrowser must never be given the host key: other users can read a program's arguments.
func openBrowser(url string, log *slog.Logger) {
	words := browserCommand(runtime.GOOS, os.Getenv)
	if words == nil {
		return
	}
	browser := exec.Command(words[0], append(words[1:], url)...)
	detach(browser)
	if err := browser.Start(); err != nil {
		log.Debug("cannot open a browser", "error", err)
		return
	}
	go func() { _ = browser.Wait() }() // It may outlive the server.
}
