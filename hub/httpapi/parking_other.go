//go:build !linux

package httpapi

// Elsewhere an idle socket keeps its goroutine.
type (
	parking struct{}
	place   struct{}
)

func (*parking) close()         {}
func (*parking) admit(*socket)  {}
func (*parking) forget(*socket) {}
func (*place) watch() bool      { return false }
