package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// target is a system that the program is released for.
type target struct{ os, arch, name, debArch string }

var targets = []target{
	{"linux", "amd64", "linux_amd64", "amd64"},
	{"linux", "arm64", "linux_arm64", "arm64"},
	{"linux", "arm", "linux_armv7", "arm7"},
	{"darwin", "amd64", "macos_amd64", ""},
	{"darwin", "arm64", "macos_arm64", ""},
	{"windows", "amd64", "windows_amd64", ""},
}

// manual is the docs and the hosting files that go beside the program.
var manual = []string{"README.md", "docs/*.md", "docs/images/*", "docs/bot/main.go", "deploy/blackjack.*", "deploy/Caddyfile", "deploy/nginx.conf"}

// build returns the paths of the target's archive, and of its package if it has one.
func (t target) build() ([]string, error) {
	scratch, err := os.MkdirTemp("", "blackjack-dist-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	name, program, pack, ending := fmt.Sprintf("blackjack_%s_%s", *version, t.name), "blackjack", writeTar, ".tar.gz"
	if t.os == "windows" {
		program, pack, ending = "blackjack.exe", writeZip, ".zip"
	}
	folder := filepath.Join(scratch, name)
	binary, notices := filepath.Join(folder, program), filepath.Join(folder, "THIRD-PARTY-NOTICES.txt")
	if err := errors.Join(copyManual(folder), t.compile(binary), t.writeNotices(notices)); err != nil {
		return nil, err
	}
	archive := filepath.Join(*out, name+ending)
	if err := writeArchive(archive, os.DirFS(scratch), pack); err != nil || t.debArch == "" || *nfpm == "" {
		return []string{archive}, err
	}
	deb := filepath.Join(*out, name+".deb")
	return []string{archive, deb}, run([]string{"ARCH=" + t.debArch, "VERSION=" + *version, "BINARY=" + binary, "NOTICES=" + notices},
		*nfpm, "package", "--config", "deploy/deb/nfpm.yaml", "--packager", "deb", "--target", deb)
}

func (t target) compile(binary string) error {
	return run([]string{"CGO_ENABLED=0", "GOOS=" + t.os, "GOARCH=" + t.arch, "GOARM=7"},
		"go", "build", "-trimpath", "-ldflags", "-s -w -X main.release="+*version, "-o", binary, "./cmd/blackjack")
}

func (t target) writeNotices(path string) error {
	return run(nil, "go", "run", "./deploy/internal/notices", "-os", t.os, "-arch", t.arch, "-out", path)
}

func copyManual(to string) (err error) {
	for _, pattern := range manual {
		names, _ := filepath.Glob(pattern)
		for _, name := range names {
			contents, readErr := os.ReadFile(name)
			err = errors.Join(err, readErr, os.MkdirAll(filepath.Join(to, filepath.Dir(name)), 0o755), os.WriteFile(filepath.Join(to, name), contents, 0o644))
		}
	}
	return err
}

func run(variables []string, program string, args ...string) error {
	command := exec.Command(program, args...)
	command.Env, command.Stderr = append(os.Environ(), variables...), os.Stderr
	return command.Run()
}
