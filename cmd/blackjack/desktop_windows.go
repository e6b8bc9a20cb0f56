package main

import (
	"io"
	"os"
	"os/exec"

	"golang.org/x/sys/windows"
)

func detach(*exec.Cmd) {}

// enableEscapes turns on colour codes, which the classic console otherwise prints as text.
func enableEscapes(out io.Writer) bool {
	file, ok := out.(*os.File)
	if !ok {
		return false
	}
	console := windows.Handle(file.Fd())
	var mode uint32
	return windows.GetConsoleMode(console, &mode) == nil &&
		windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
