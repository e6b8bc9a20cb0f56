package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"go.uber.org/goleak"
)

// binaryDir holds the program that all tests share, once one has asked for it.
var binaryDir string

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m, goleak.Cleanup(func(status int) {
		_ = os.RemoveAll(binaryDir)
		os.Exit(status)
	}))
}

var buildOnce = sync.OnceValues(func() (binary string, err error) {
	if binaryDir, err = os.MkdirTemp("", "blackjack-test-"); err != nil {
		return "", err
	}
	binary = filepath.Join(binaryDir, "blackjack.exe")
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, out)
	}
	return binary, nil
})

func buildBinary(t *testing.T) string {
	t.Helper()
	binary, err := buildOnce()
	succeed(t, err)
	return binary
}
