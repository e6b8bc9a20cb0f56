package spool

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAHeldTerminalHoldsUpNobodyAndIsToldWhatItMissed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		terminal, held := io.Pipe()
		w := New(held)
		fmt.Fprintln(w, "first")
		synctest.Wait()
		for n := range backlog + 7 {
			fmt.Fprintln(w, n)
		}
		go func() {
			Close(w)
			held.Close()
		}()
		text, _ := io.ReadAll(terminal)
		lines := strings.Split(strings.TrimSpace(string(text)), "\n")
		if len(lines) != backlog+2 || lines[1] != "0" || lines[backlog] != fmt.Sprint(backlog-1) || !strings.HasSuffix(lines[backlog+1], " lines=7") {
			t.Errorf("%d lines end with %q", len(lines), lines[len(lines)-2:])
		}
	})
}

func TestAProgramEndsThoughItsTerminalIsHeld(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		terminal, held := io.Pipe()
		defer terminal.Close()
		other, alsoHeld := io.Pipe()
		defer other.Close()
		out, log, began := New(held), New(alsoHeld), time.Now()
		fmt.Fprintln(out, "open")
		fmt.Fprintln(log, "stopped")
		if Close(out, log); time.Since(began) != closeTime {
			t.Errorf("it waited %v", time.Since(began))
		}
		if _, err := fmt.Fprintln(log, "late"); err == nil {
			t.Error("a write after the end was taken")
		}
	})
}
