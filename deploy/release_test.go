//go:build deploy

package deploy

import (
	"archive/zip"
	"crypto/sha256"
	"debug/buildinfo"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
)

const noticesFile = "THIRD-PARTY-NOTICES.txt"

var dist = flag.String("dist", "", "the `folder` of a release to look into, in place of one made for this machine")

func TestARelease(t *testing.T) {
	folder := *dist
	if folder == "" {
		folder = t.TempDir()
		run(t, "..", "go", "run", "./deploy/dist", "-version", "v1.2.3", "-out", folder, "-only", runtime.GOOS+"/"+runtime.GOARCH, "-nfpm", "nfpm")
		t.Run("installs from its archive", func(t *testing.T) { installFromArchive(t, onlyMatch(t, folder, "blackjack_v1.2.3_*.tar.gz")) })
	}
	if runtime.GOOS == "linux" {
		onlyMatch(t, folder, "*_linux_"+runtime.GOARCH+"*.deb")
	}
	sums := strings.SplitAfter(readText(folder, "SHA256SUMS"), "\n")
	files := must(filepath.Glob(filepath.Join(folder, "blackjack_*")))
	if len(files) == 0 || len(sums)-1 != len(files) {
		t.Errorf("%q have the checksums %q", files, sums)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			if want := fmt.Sprintf("%x  %s\n", sha256.Sum256(must(os.ReadFile(file))), filepath.Base(file)); !slices.Contains(sums, want) {
				t.Errorf("the checksums lack %q", want)
			}
			program, notices := unpack(t, file)
			for part, text := range noticesOwed(t, program) {
				if !strings.Contains(notices, strings.TrimSpace(text)) {
					t.Errorf("the notices lack %s", part)
				}
			}
		})
	}
}

func installFromArchive(t *testing.T, archive string) {
	program, _ := unpack(t, archive)
	home := filepath.Dir(program)
	if got := run(t, home, program, "version"); got != "blackjack v1.2.3" {
		t.Errorf("it calls itself %q", got)
	}
	playRounds(t, serve(t, program, "--config", filepath.Join(home, "deploy", "blackjack.toml")))
}

// unpack returns the path of the program in an archive or a package, and the notices that came with it.
func unpack(t *testing.T, file string) (program, notices string) {
	t.Helper()
	to := t.TempDir()
	programAt, noticesIn := "*/blackjack", "*"
	switch filepath.Ext(file) {
	case ".deb":
		run(t, to, "ar", "x", file)
		run(t, to, "tar", "-xf", onlyMatch(t, to, "data.tar*"))
		programAt, noticesIn = "usr/bin/blackjack", "usr/share/doc/blackjack-server"
	case ".zip":
		archive := must(zip.OpenReader(file))
		defer archive.Close()
		must(0, os.CopyFS(to, archive))
		programAt += ".exe"
	default:
		run(t, to, "tar", "-xzf", file)
	}
	return onlyMatch(t, to, programAt), readText(onlyMatch(t, to, filepath.Join(noticesIn, noticesFile)))
}

// noticesOwed gives texts by what they are. It goes by the program's own list of modules, and not by go-licenses.
func noticesOwed(t *testing.T, program string) map[string]string {
	t.Helper()
	owed := map[string]string{
		"Go":           "==== Go's runtime and standard library: LICENSE\n\nCopyright 2009 The Go Authors.",
		"the client's": readText("../webclient/notices.gen.txt"),
	}
	var client struct{ Dependencies map[string]string }
	must(0, json.Unmarshal([]byte(readText("../webclient/package.json")), &client))
	for name, version := range client.Dependencies {
		owed[name] = "==== " + name + " " + version + ":"
	}
	modules := must(buildinfo.ReadFile(program)).Deps
	if len(modules) == 0 || len(client.Dependencies) == 0 {
		t.Fatal("no dependencies were found")
	}
	list := []string{"go", "list", "-m", "-f", "{{.Dir}}"}
	for _, module := range modules {
		list = append(list, module.Path)
	}
	legal := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)(\.txt|\.md)?$`)
	for i, folder := range strings.Split(run(t, "..", list...), "\n") {
		owed[modules[i].Path] = "==== " + modules[i].Path
		for _, entry := range must(os.ReadDir(folder)) {
			if legal.MatchString(entry.Name()) {
				owed[modules[i].Path+"/"+entry.Name()] = readText(folder, entry.Name())
			}
		}
	}
	return owed
}

func onlyMatch(t *testing.T, folder, pattern string) string {
	t.Helper()
	found := must(filepath.Glob(filepath.Join(folder, pattern)))
	if len(found) != 1 {
		t.Fatalf("%s matches %q, want one file", pattern, found)
	}
	return found[0]
}
