package persist

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// exists is true of a symbolic link that leads nowhere too.
func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// sameOutput reports whether both succeed and write the same bytes.
func sameOutput(a, b func(io.Writer) error) bool {
	hashA, hashB := sha256.New(), sha256.New()
	return a(hashA) == nil && b(hashB) == nil && bytes.Equal(hashA.Sum(nil), hashB.Sum(nil))
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func bytesOf(path string) func(io.Writer) error {
	return func(to io.Writer) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		_, err = io.Copy(to, file)
		return err
	}
}

// besideName is a new name for a file or folder that is kept beside the one at path.
func besideName(path, why string) string {
	return fmt.Sprintf("%s.%s-%s-%.4s", path, why, time.Now().Format("20060102-150405"), rand.Text())
}

// syncFolderOf reports no failure, since Windows and some file systems cannot sync a folder.
func syncFolderOf(path string) {
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = dir.Sync(), dir.Close()
	}
}

// behindLink is the file to replace, so that a link to it stays one. It is the path itself unless that is a link to a file.
func behindLink(path string) string {
	if info, err := os.Lstat(path); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		if target, err := filepath.EvalSymlinks(path); err == nil {
			return target
		}
	}
	return path
}
