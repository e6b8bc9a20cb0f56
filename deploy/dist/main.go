// Command dist builds the release archives, Debian packages and their checksums. Run it by make dist.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
)

var (
	version = flag.String("version", "", "the release's version, such as v1.0.0")
	out     = flag.String("out", "dist", "the folder to fill")
	only    = flag.String("only", "", "build only this `OS/ARCH`")
	nfpm    = flag.String("nfpm", "", "the nfpm program, without which there are no Debian packages")
)

func main() {
	flag.Parse()
	if err := buildAll(); err != nil {
		log.Fatal(err)
	}
}

func buildAll() error {
	if err := os.MkdirAll(*out, 0o755); err != nil {
		return err
	}
	var released []string
	for _, t := range targets {
		if *only != "" && *only != t.os+"/"+t.arch {
			continue
		}
		files, err := t.build()
		if err != nil {
			return fmt.Errorf("%s: %w", t.name, err)
		}
		fmt.Println(strings.Join(files, "\n"))
		released = append(released, files...)
	}
	return writeChecksums(released)
}

func writeChecksums(files []string) error {
	var sums strings.Builder
	for _, file := range files {
		contents, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(contents), filepath.Base(file))
	}
	return os.WriteFile(filepath.Join(*out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}
