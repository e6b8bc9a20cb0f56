//go:build deploy

package deploy

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readText(path ...string) string { return string(must(os.ReadFile(filepath.Join(path...)))) }

// run returns what a program prints. Words such as KEY=value before its name are its environment.
func run(t *testing.T, dir string, words ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Minute)
	defer cancel()
	out, err := command(ctx, dir, words).CombinedOutput()
	if err != nil {
		t.Fatalf("%q: %v\n%s", words, err, out)
	}
	return strings.TrimSpace(string(out))
}

func command(ctx context.Context, dir string, words []string) *exec.Cmd {
	environment := os.Environ()
	for ; strings.Contains(words[0], "="); words = words[1:] {
		environment = append(environment, words[0])
	}
	c := exec.CommandContext(ctx, words[0], words[1:]...)
	c.Dir, c.Env = dir, environment
	return c
}

// start runs a program until the test ends.
func start(t *testing.T, words ...string) *bufio.Reader {
	t.Helper()
	c := command(t.Context(), t.TempDir(), words)
	c.Stderr = t.Output()
	out := must(c.StdoutPipe())
	if err := c.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Wait() })
	return bufio.NewReader(out)
}

// serve runs a server on loopback, outside the checkout, and returns its address.
func serve(t *testing.T, program string, flags ...string) string {
	t.Helper()
	line := must(start(t, append([]string{program, "--addr", "127.0.0.1:0", "--data", t.TempDir()}, flags...)...).ReadString('\n'))
	return strings.TrimSpace(line[strings.Index(line, "http://"):])
}

func build(t *testing.T, path string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program")
	run(t, "..", "go", "build", "-o", program, path)
	return program
}

// playRounds has the manual's bot play.
func playRounds(t *testing.T, url string, environment ...string) {
	t.Helper()
	out := run(t, t.TempDir(), append(environment, build(t, "./docs/bot"), "-rounds", "2", url)...)
	if !strings.HasPrefix(out, "Round 1: ") || !strings.Contains(out, "\nRound 2: ") {
		t.Errorf("the bot said:\n%s", out)
	}
}
