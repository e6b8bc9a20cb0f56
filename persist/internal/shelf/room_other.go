//go:build !linux && !darwin && !windows

package shelf

// HasRoom takes it that there is, on systems that it cannot ask.
func (Shelf) HasRoom(int64) bool { return true }
