//go:build linux || darwin

package shelf

import "golang.org/x/sys/unix"

// HasRoom reports whether the shelf's disk has that many bytes free, or does not say.
func (s Shelf) HasRoom(bytes int64) bool {
	var disk unix.Statfs_t
	return unix.Statfs(string(s), &disk) != nil || disk.Blocks == 0 || disk.Bavail*uint64(disk.Bsize) >= uint64(bytes)
}
