package crowd

import (
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"
)

type conn struct {
	net.Conn
	closed bool
}

func (c *conn) Close() error {
	c.closed = true
	return nil
}

func TestANewcomerWaitsOnlyUntilAnotherConnectionIsOverdue(t *testing.T) {
	for state, wait := range map[http.ConnState]time.Duration{
		http.StateIdle: idleTime, http.StateNew: silentTime, http.StateActive: requestTime, http.StateHijacked: 0, http.StateClosed: 0,
	} {
		synctest.Test(t, func(t *testing.T) {
			usher, first, began := NewUsher(3, func() int { return 2 }), &conn{}, time.Now()
			if usher.Notice(first, http.StateNew); state != http.StateNew {
				usher.Notice(first, state)
			}
			if usher.Notice(&conn{}, http.StateNew); time.Since(began) != wait || first.closed != (wait > 0) {
				t.Errorf("behind one that is %v: waited %v, and closed it: %t", state, time.Since(began), first.closed)
			}
		})
	}
}

func TestRequestsAlwaysHaveRoomBesideTheSockets(t *testing.T) {
	for files, want := range map[int]Room{16: {8, 6}, 128: {96, 72}, 1024: {992, 744}, 65536: {65504, 64504}} {
		if got := RoomIn(files); got != want {
			t.Errorf("%d files give %+v, want %+v", files, got, want)
		}
	}
}
