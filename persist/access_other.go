//go:build !unix

package persist

import (
	"io/fs"
	"os"
)

// copyAccess has nothing to do on Windows, where a new file takes its access from its folder.
func copyAccess(fs.FileInfo, *os.File) {}
