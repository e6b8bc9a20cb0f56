package main

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"strings"
)

// finder has go-licenses find the licences of the current module's dependencies.
type finder struct{ program, goroot, ownModule string }

func newFinder(toolModule string) (finder, error) {
	program, programErr := output(exec.Command("go", "-C", toolModule, "tool", "-n", "go-licenses"))
	goroot, gorootErr := output(exec.Command("go", "env", "GOROOT"))
	ownModule, moduleErr := output(exec.Command("go", "list", "-m"))
	return finder{program, goroot, ownModule}, errors.Join(programErr, gorootErr, moduleErr)
}

// notices covers what a package links in on one system.
func (f finder) notices(pkg, goos, goarch string) (string, error) {
	folder, err := os.MkdirTemp("", "blackjack-notices-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(folder)
	// Unlike its report, save keeps NOTICE files, fails on an unknown licence and asks no web site.
	save := exec.Command(f.program, "save", pkg, "--ignore", f.ownModule, "--save_path", folder, "--force")
	save.Env = append(os.Environ(), "GOROOT="+f.goroot, "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0")
	if _, err := output(save); err != nil {
		return "", err
	}
	return joinSaved(os.DirFS(folder))
}

func joinSaved(saved fs.FS) (string, error) {
	var all strings.Builder
	err := fs.WalkDir(saved, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if path.Ext(name) == ".go" { // go-licenses saves the source where a licence demands that.
			return errors.New(path.Dir(name) + " may be shipped only with its source, which a release lacks")
		}
		text, err := fs.ReadFile(saved, name)
		all.WriteString(section(path.Dir(name), path.Base(name), text))
		return err
	})
	return all.String(), err
}
