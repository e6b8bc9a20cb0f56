//go:build unix

package persist

import (
	"io/fs"
	"os"
	"syscall"
)

// copyAccess gives a file another's owner and mode, so that a start as root does not lock out the
// service's user. Where that is not allowed, the file stays private to the user who made it.
func copyAccess(from fs.FileInfo, to *os.File) {
	if owner := from.Sys().(*syscall.Stat_t); to.Chown(int(owner.Uid), int(owner.Gid)) == nil {
		_ = to.Chmod(from.Mode().Perm())
	}
}
