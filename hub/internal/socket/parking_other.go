//go:build !linux

package socket

// Elsewhere an idle socket keeps its goroutine.
type (
	parking struct{}
	spot    struct{}
)

func (*parking) close()         {}
func (*parking) admit(*socket)  {}
func (*parking) forget(*socket) {}
func (*spot) watch() bool       { return false }
