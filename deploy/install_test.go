//go:build deploy

package deploy

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The git URL leads to a copy of the working tree, and the modules come from this machine's cache, so nothing is fetched.
func TestInstallingFromAGitURLWithNoNode(t *testing.T) {
	const module = "github.com/blackjack/blackjack"
	repository, home := t.TempDir(), t.TempDir()
	git := []string{"GIT_CONFIG_GLOBAL=" + filepath.Join(home, "gitconfig"), "git"}
	for _, args := range [][]string{
		{"init", "-q", "-b", "main"},
		{"config", "--global", "url.file://" + repository + ".insteadOf", "https://" + module},
		{"--work-tree", must(filepath.Abs("..")), "add", "-A"},
		{"-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-q", "-m", "Copy"},
		{"tag", "v1.2.3"},
	} {
		run(t, repository, append(git, args...)...)
	}
	tools := t.TempDir()
	for _, name := range []string{"git", "go"} {
		if err := os.Symlink(run(t, home, "sh", "-c", "command -v "+name), filepath.Join(tools, name)); err != nil {
			t.Fatal(err)
		}
	}
	run(t, home, git[0], "PATH="+tools, "GOBIN="+home, "GOMODCACHE="+filepath.Join(home, "modules"), "GOFLAGS=-modcacherw -trimpath", "CGO_ENABLED=0",
		"GOPRIVATE="+module, "GOSUMDB=off", "GOPROXY=file://"+run(t, home, "go", "env", "GOMODCACHE")+"/cache/download",
		"go", "install", module+"/cmd/blackjack@latest")
	program := filepath.Join(home, "blackjack")
	if got := run(t, home, program, "version"); !strings.HasSuffix(got, " v1.2.3") {
		t.Errorf("it calls itself %q", got)
	}
	playRounds(t, serve(t, program))
}
