//go:build unix

package main

import (
	"io"
	"os/exec"
	"syscall"
)

// detach keeps the Ctrl+C that stops the server from closing the browser too.
func detach(program *exec.Cmd) { program.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }

func enableEscapes(io.Writer) bool { return true }

func keepWindowOpen() {}
