//go:build !unix

package socket

import "net"

// directWriter leaves every frame to the backlog, since this system has no write that cannot wait.
type directWriter struct{}

func (*directWriter) open(net.Conn)    {}
func (*directWriter) write([]byte) int { return 0 }
