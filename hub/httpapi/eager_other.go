//go:build !unix

package httpapi

import "net"

// eagerWriter leaves every frame to the backlog, since this system has no write that cannot wait.
type eagerWriter struct{}

func (*eagerWriter) open(net.Conn)    {}
func (*eagerWriter) write([]byte) int { return 0 }
