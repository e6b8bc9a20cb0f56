package crowd

import (
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	lookEvery = 10 * time.Millisecond
	// A connection may be shown out once it has been idle, silent from the start, or within one request for this long.
	idleTime, silentTime, requestTime = 50 * time.Millisecond, 500 * time.Millisecond, 5 * time.Second
)

var patience = map[http.ConnState]time.Duration{http.StateIdle: idleTime, http.StateNew: silentTime, http.StateActive: requestTime}

// Usher makes room for each new connection by closing the one that is most overdue. It is safe for concurrent use.
type Usher struct {
	limit   int
	sockets func() int

	mu sync.Mutex
	// stays holds the connections that are not sockets, each with the time from which it may be closed.
	stays map[net.Conn]time.Time
}

// NewUsher keeps connections, the sockets among them included, within the limit.
func NewUsher(limit int, sockets func() int) *Usher {
	return &Usher{limit: limit, sockets: sockets, stays: map[net.Conn]time.Time{}}
}

// Notice is an [http.Server.ConnState]. The server accepts no more until that returns for a new connection.
func (u *Usher) Notice(conn net.Conn, state http.ConnState) {
	for state == http.StateNew && !u.makeRoom() {
		time.Sleep(lookEvery)
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	if allowed, staying := patience[state]; staying {
		u.stays[conn] = time.Now().Add(allowed)
	} else {
		delete(u.stays, conn)
	}
}

func (u *Usher) makeRoom() bool {
	sockets := u.sockets()
	u.mu.Lock()
	defer u.mu.Unlock()
	if len(u.stays)+sockets < u.limit {
		return true
	}
	var overdue net.Conn
	since := time.Now()
	for conn, until := range u.stays {
		if !until.After(since) {
			overdue, since = conn, until
		}
	}
	if overdue != nil {
		_ = overdue.Close() // Its peer connects again if it wants more.
		delete(u.stays, overdue)
	}
	return overdue != nil
}
