//go:build deploy

package deploy

import (
	"cmp"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const (
	systemdRuns = "run/systemd/system"
	enabledLink = "etc/systemd/system/multi-user.target.wants/blackjack.service"
	maskLink    = "etc/systemd/system/blackjack.service"
	chips       = "var/lib/blackjack/blackjack.db"
)

// standIns keep their state in files below DPKG_ROOT, and refuse what the real programs refuse.
var standIns = map[string]string{
	"getent":  `[ -e user ]`,
	"adduser": `touch user`,
	"deluser": `rm user`,
	"chown":   `echo "$1" >"$2/owner"`,
	"systemctl": `
case "$1" in --root=*) shift ;; *) [ -d ` + systemdRuns + ` ] ;; esac
case "$1" in enable | start | try-restart) [ ! -e ` + maskLink + ` ] ;; esac
case "$1" in
daemon-reload) ;;
is-enabled) if [ -e ` + maskLink + ` ]; then echo masked; exit 1; fi; [ -e ` + enabledLink + ` ] ;;
enable) touch ` + enabledLink + ` ;;
disable) [ -e ` + maskLink + ` ] || rm -f ` + enabledLink + ` ;;
mask) touch ` + maskLink + ` ;;
start) [ -e process ] || echo started >process ;;
try-restart) [ ! -e process ] || echo restarted >process ;;
stop) rm -f process ;;
*) exit 1 ;;
esac
case "$1 $2" in "enable --now") systemctl start ;; "disable --now") systemctl stop ;; esac`,
}

// debian is a folder that the package's scripts take for a machine. Their PATH leads to nothing that could change the real one.
type debian struct {
	t          *testing.T
	root, path string
	configured string // The version that dpkg remembers, until a purge.
}

func newDebian(t *testing.T) *debian {
	d := &debian{t: t, root: t.TempDir(), path: t.TempDir()}
	run(t, d.root, "mkdir", "-p", systemdRuns, filepath.Dir(enabledLink), filepath.Dir(chips))
	run(t, d.root, "touch", chips)
	run(t, d.path, "ln", "-s", must(exec.LookPath("rm")), must(exec.LookPath("touch")), ".")
	for name, body := range standIns {
		if err := os.WriteFile(filepath.Join(d.path, name), []byte("#!/bin/sh\nset -e\ncd \"$DPKG_ROOT\"\n"+body), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return d
}

func (d *debian) shell(args ...string) {
	d.t.Helper()
	run(d.t, "..", append([]string{"DPKG_ROOT=" + d.root, "PATH=" + d.path, "/bin/sh"}, args...)...)
}

// script runs what the package has for one of nfpm's hooks, if anything.
func (d *debian) script(hook string, args ...string) {
	d.t.Helper()
	manifest := readText("deb/nfpm.yaml")
	if found := regexp.MustCompile(hook + `: (\S+)`).FindStringSubmatch(manifest); found != nil {
		d.shell(append(found[1:], args...)...)
	}
}

// do takes steps in the order of the Debian Policy Manual's chapter 6. Any other step is a command of the admin's.
func (d *debian) do(steps ...string) {
	d.t.Helper()
	for _, step := range steps {
		switch step {
		case "unpack":
			d.script("preinstall", strings.Fields("install "+d.configured)...)
		case "configure":
			d.script("postinstall", "configure", d.configured)
			d.configured = "1.0.0"
		case "install":
			d.do("unpack", "configure")
		case "abort install":
			d.script("postremove", "abort-install")
		case "upgrade":
			d.script("preremove", "upgrade", "1.0.1")
			d.script("preinstall", "upgrade", "1.0.0", "1.0.1")
			d.script("postremove", "upgrade", "1.0.1")
			d.do("configure")
		case "remove":
			d.script("preremove", "remove")
			d.script("postremove", "remove")
		case "remove the first release": // Its scripts did only this.
			d.do("systemctl disable --now blackjack")
		case "purge":
			d.script("postremove", "purge")
			d.configured = ""
		case "shut down":
			run(d.t, d.root, "rm", "-rf", systemdRuns, "process")
		case "uninstall systemd":
			run(d.t, d.path, "rm", "systemctl")
		default:
			d.shell("-c", step)
		}
	}
}

// state describes every file on the machine but the chips, which must be there.
func (d *debian) state() string {
	d.t.Helper()
	run(d.t, d.root, "test", "-e", chips)
	meanings := map[string]string{enabledLink: "enabled", maskLink: "masked"}
	var facts []string
	err := fs.WalkDir(os.DirFS(d.root), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == chips {
			return err
		}
		contents := strings.TrimSpace(readText(d.root, name))
		facts = append(facts, cmp.Or(meanings[name], contents, name))
		return nil
	})
	if err != nil {
		d.t.Fatal(err)
	}
	slices.Sort(facts)
	return strings.Join(facts, " ")
}

func TestThePackagesScripts(t *testing.T) {
	for steps, want := range map[string]string{
		"install":                  "enabled started user",
		"install, remove":          "user",
		"install, remove, install": "enabled started user",
		"install, remove the first release, install": "enabled started user",
		"unpack, upgrade":       "enabled started user",
		"unpack, abort install": "",

		"install, remove, purge":          "root:root",
		"install, remove, purge, install": "enabled root:root started user",

		"install, upgrade":                                           "enabled restarted user",
		"install, systemctl stop blackjack, upgrade":                 "enabled user",
		"install, systemctl disable blackjack, upgrade":              "restarted user",
		"install, remove, install, systemctl disable --now, upgrade": "user",

		"systemctl mask blackjack, install":                "masked user",
		"install, systemctl mask blackjack, upgrade":       "enabled masked started user",
		"install, systemctl mask blackjack, remove, purge": "masked root:root",

		"shut down, install, upgrade":                          "enabled user",
		"install, shut down, remove, purge":                    "root:root",
		"shut down, uninstall systemd, install, upgrade":       "user",
		"shut down, uninstall systemd, install, remove, purge": "root:root",
	} {
		t.Run(steps, func(t *testing.T) {
			machine := newDebian(t)
			machine.do(strings.Split(steps, ", ")...)
			if got := machine.state(); got != want {
				t.Errorf("the machine is left with %q, want %q", got, want)
			}
		})
	}
}
