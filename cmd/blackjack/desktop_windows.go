package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

func detach(*exec.Cmd) {}

// keepWindowOpen waits for Enter after a double click, when the console is this program's alone and would vanish with its message.
func keepWindowOpen() {
	var users [2]uint32
	list := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	if count, _, _ := list.Call(uintptr(unsafe.Pointer(&users[0])), uintptr(len(users))); count == 1 && isTerminal(os.Stdin) && isTerminal(os.Stderr) {
		fmt.Fprintln(os.Stderr, "\nPress Enter to close this window.")
		_, _ = fmt.Scanln()
	}
}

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
