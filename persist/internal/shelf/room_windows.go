package shelf

import "golang.org/x/sys/windows"

// HasRoom reports whether the shelf's disk has that many bytes free, or does not say.
func (s Shelf) HasRoom(bytes int64) bool {
	var free uint64
	path, err := windows.UTF16PtrFromString(string(s))
	return err != nil || windows.GetDiskFreeSpaceEx(path, &free, nil, nil) != nil || free >= uint64(bytes)
}
