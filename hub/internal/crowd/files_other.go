//go:build !unix

package crowd

import "math"

// OpenFiles is out of reach on Windows.
func OpenFiles() int { return math.MaxInt32 }
