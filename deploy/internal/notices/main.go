// Command notices writes the licence notices of all that is compiled or bundled into the program for one system.
// It runs at the top of the checkout, and fails if a licence is missing.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

const (
	preface = "blackjack contains the software of others that is listed here, each part under its own terms.\n\n"

	toolModule    = "deploy/internal/notices/tool"
	clientNotices = "webclient/notices.gen.txt"
)

func main() {
	goos := flag.String("os", runtime.GOOS, "the program's GOOS")
	goarch := flag.String("arch", runtime.GOARCH, "the program's GOARCH")
	out := flag.String("out", "", "the `file` to write")
	flag.Parse()
	if err := write(*out, *goos, *goarch); err != nil {
		log.Fatal(err)
	}
}

func write(path, goos, goarch string) error {
	finder, err := newFinder(toolModule)
	if err != nil {
		return err
	}
	ofGo, goErr := goNotice(finder.goroot)
	ofModules, modulesErr := finder.notices("./cmd/blackjack", goos, goarch)
	ofClient, clientErr := os.ReadFile(clientNotices)
	if err := errors.Join(goErr, modulesErr, clientErr); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(preface+ofGo+ofModules+string(ofClient)), 0o644)
}

// goNotice covers what go-licenses leaves out. The golang.org/x code inside the standard library has the same licence.
func goNotice(goroot string) (string, error) {
	licence, err := os.ReadFile(filepath.Join(goroot, "LICENSE"))
	if errors.Is(err, fs.ErrNotExist) { // Homebrew keeps it one folder up.
		licence, err = os.ReadFile(filepath.Join(goroot, "..", "LICENSE"))
	}
	if err != nil {
		return "", fmt.Errorf("the Go in %s has no LICENSE: use one from go.dev", goroot)
	}
	return section("Go's runtime and standard library", "LICENSE", licence), nil
}

func section(part, file string, text []byte) string {
	return fmt.Sprintf("==== %s: %s\n\n%s\n\n", part, file, bytes.TrimSpace(text))
}

// output keeps a program's warnings to itself unless it fails.
func output(command *exec.Cmd) (string, error) {
	var warnings strings.Builder
	command.Stderr = &warnings
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", command, err, &warnings)
	}
	return strings.TrimSpace(string(out)), nil
}
