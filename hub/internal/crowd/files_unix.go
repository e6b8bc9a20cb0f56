//go:build unix

package crowd

import (
	"math"
	"syscall"
)

// OpenFiles is the process's limit, which Go has raised as far as it may.
func OpenFiles() int {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) != nil {
		return math.MaxInt32
	}
	return int(min(limit.Cur, math.MaxInt32))
}
