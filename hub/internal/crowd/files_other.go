//go:build !unix

package crowd

import "math"

// OpenFiles is the process's limit, of which Windows has none that a server could reach.
func OpenFiles() int { return math.MaxInt32 }
