//go:build deploy

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAMissingLicenceFailsOnTheSystemThatLinksIt(t *testing.T) {
	finder, err := newFinder("tool")
	if err != nil {
		t.Fatal(err)
	}
	finder.ownModule = "example.org/program"
	t.Chdir(t.TempDir())
	err = os.CopyFS(".", fstest.MapFS{
		"go.mod":          {Data: []byte("module example.org/program\nrequire example.org/bare v1.0.0\nreplace example.org/bare => ./bare")},
		"main.go":         {Data: []byte("package main\nfunc main() {}")},
		"main_windows.go": {Data: []byte("package main\nimport _ \"example.org/bare\"")},
		"bare/go.mod":     {Data: []byte("module example.org/bare")},
		"bare/bare.go":    {Data: []byte("package bare")},
	})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := finder.notices(".", "windows", "amd64"); err == nil || !strings.Contains(err.Error(), "unknown license") {
		t.Errorf("with no licence, the error is %v", err)
	}

	licence, err := goNotice(finder.goroot)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join("bare", "LICENSE"), []byte(licence), 0o600); err != nil {
		t.Fatal(err)
	}
	if got, err := finder.notices(".", "windows", "amd64"); err != nil || !strings.HasPrefix(got, "==== example.org/bare: LICENSE\n") {
		t.Errorf("with a licence, the notices are %q, %v", got, err)
	}
}

func TestALicenceThatDemandsTheSourceFails(t *testing.T) {
	if _, err := joinSaved(fstest.MapFS{"example.org/shared/COPYING": {}, "example.org/shared/shared.go": {}}); err == nil {
		t.Error("its notice alone was enough")
	}
}

func TestAGoWithNoLicenceFails(t *testing.T) {
	if _, err := goNotice(t.TempDir()); err == nil {
		t.Error("the notices would leave out Go")
	}
}
