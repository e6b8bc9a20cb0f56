// Command dist builds the release archives, Debian packages and their checksums. Run it by make dist.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

type target struct{ os, arch, name, debArch string }

var targets = []target{
	{"linux", "amd64", "linux_amd64", "amd64"},
	{"linux", "arm64", "linux_arm64", "arm64"},
	{"linux", "arm", "linux_armv7", "arm7"},
	{"darwin", "amd64", "macos_amd64", ""},
	{"darwin", "arm64", "macos_arm64", ""},
	{"windows", "amd64", "windows_amd64", ""},
}

var (
	version = flag.String("version", "", "the release's version, such as v1.0.0")
	out     = flag.String("out", "dist", "the folder to fill")
	only    = flag.String("only", "", "build only this `OS/ARCH`")
	nfpm    = flag.String("nfpm", "", "the nfpm program, without which there are no Debian packages")
)

func main() {
	flag.Parse()
	if err := build(); err != nil {
		log.Fatal(err)
	}
}

func build() error {
	scratch, err := os.MkdirTemp("", "blackjack-dist-")
	if err := errors.Join(err, os.MkdirAll(*out, 0o755)); err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	var sums strings.Builder
	for _, t := range targets {
		if *only != "" && *only != t.os+"/"+t.arch {
			continue
		}
		files, err := t.build(scratch)
		for _, file := range files {
			contents, readErr := os.ReadFile(file)
			err = errors.Join(err, readErr)
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(contents), filepath.Base(file))
			fmt.Println(file)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", t.name, err)
		}
	}
	return os.WriteFile(filepath.Join(*out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

func (t target) build(scratch string) (files []string, err error) {
	name, program, pack, ending := fmt.Sprintf("blackjack_%s_%s", *version, t.name), "blackjack", writeTar, ".tar.gz"
	if t.os == "windows" {
		program, pack, ending = "blackjack.exe", writeZip, ".zip"
	}
	top := filepath.Join(scratch, t.name)
	binary, archive := filepath.Join(top, name, program), filepath.Join(*out, name+ending)
	err = run([]string{"CGO_ENABLED=0", "GOOS=" + t.os, "GOARCH=" + t.arch, "GOARM=7"},
		"go", "build", "-trimpath", "-ldflags", "-s -w -X main.release="+*version, "-o", binary, "./cmd/blackjack")
	if err := errors.Join(err, copyManual(filepath.Dir(binary))); err != nil {
		return nil, err
	}
	if err := writeFile(archive, os.DirFS(top), pack); err != nil || t.debArch == "" || *nfpm == "" {
		return []string{archive}, err
	}
	deb := filepath.Join(*out, name+".deb")
	return []string{archive, deb}, run([]string{"ARCH=" + t.debArch, "VERSION=" + *version, "BINARY=" + binary},
		*nfpm, "package", "--config", "deploy/deb/nfpm.yaml", "--packager", "deb", "--target", deb)
}

func run(variables []string, program string, args ...string) error {
	command := exec.Command(program, args...)
	command.Env, command.Stderr = append(os.Environ(), variables...), os.Stderr
	return command.Run()
}

// copyManual puts the docs and the hosting files beside the program.
func copyManual(to string) (err error) {
	for _, pattern := range []string{"README.md", "docs/*.md", "docs/images/*", "docs/bot/main.go", "deploy/blackjack.*", "deploy/Caddyfile", "deploy/nginx.conf"} {
		names, _ := filepath.Glob(pattern)
		for _, name := range names {
			contents, readErr := os.ReadFile(name)
			err = errors.Join(err, readErr, os.MkdirAll(filepath.Join(to, filepath.Dir(name)), 0o755), os.WriteFile(filepath.Join(to, name), contents, 0o644))
		}
	}
	return err
}
