//go:build !linux

package socket

// Elsewhere an idle socket keeps its goroutine.
type (
	parking struct{}
	slot    struct{}
)

func (*parking) close()         {}
func (*parking) admit(*socket)  {}
func (*parking) forget(*socket) {}
func (*slot) watch() bool       { return false }
