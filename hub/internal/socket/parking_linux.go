package socket

import (
	"errors"
	"os"
	"sync"
	"syscall"
	"time"
)

const arrivalsPerWait = 128

// parking watches idle sockets, so that they need no goroutine. Their stacks would be
// a quarter of a player's memory, and half the work of collecting garbage.
type parking struct {
	mu      sync.Mutex
	epoll   *os.File // nil until the first socket comes
	fd      int
	tickets int32
	sockets map[int32]*socket // by ticket, since descriptors are reused
}

// open reports false where the system refuses, and the socket then keeps its goroutine.
func (p *parking) open() bool {
	fd, err := syscall.EpollCreate1(syscall.EPOLL_CLOEXEC)
	if err != nil {
		return false
	}
	_ = syscall.SetNonblock(fd, true) // Go's own poller then waits for it.
	epoll := os.NewFile(uintptr(fd), "parking")
	waiter, err := epoll.SyscallConn()
	if err != nil || epoll.SetDeadline(time.Time{}) != nil { // Only a file that the poller took has deadlines.
		_ = epoll.Close()
		return false
	}
	p.epoll, p.fd, p.sockets = epoll, fd, map[int32]*socket{}
	go p.watch(waiter)
	return true
}

// close may be called once no socket is left or can come.
func (p *parking) close() {
	if p.epoll != nil {
		_ = p.epoll.Close()
	}
}

func (p *parking) watch(waiter syscall.RawConn) {
	events := make([]syscall.EpollEvent, arrivalsPerWait)
	_ = waiter.Read(func(fd uintptr) (done bool) { // It returns when the parking is closed.
		for {
			n, err := syscall.EpollWait(int(fd), events, 0)
			p.wake(events[:max(0, n)])
			if n < len(events) && !errors.Is(err, syscall.EINTR) {
				return false
			}
		}
	})
}

func (p *parking) wake(events []syscall.EpollEvent) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, event := range events {
		if s := p.sockets[event.Fd]; s != nil {
			go s.wake()
		}
	}
}

// slot is a socket's own part of the parking.
type slot struct {
	conn    syscall.RawConn // nil for a socket that cannot park
	event   syscall.EpollEvent
	arm     func(fd uintptr) // made once, since a closure for each message is an allocation
	added   bool
	refused error
}

func (p *parking) admit(s *socket) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if s.out.direct.conn == nil || p.epoll == nil && !p.open() {
		return
	}
	p.tickets++
	p.sockets[p.tickets] = s
	own := &s.slot
	own.conn, own.event = s.out.direct.conn, syscall.EpollEvent{Events: syscall.EPOLLIN | syscall.EPOLLONESHOT, Fd: p.tickets}
	own.arm = func(fd uintptr) {
		operation := syscall.EPOLL_CTL_ADD
		if own.added {
			operation = syscall.EPOLL_CTL_MOD
		}
		own.refused = syscall.EpollCtl(p.fd, operation, int(fd), &own.event)
		own.added = own.added || own.refused == nil
	}
}

func (p *parking) forget(s *socket) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.sockets, s.slot.event.Fd)
}

// watch reports whether the socket will be woken as soon as it has something to read.
func (p *slot) watch() bool {
	return p.conn != nil && p.conn.Control(p.arm) == nil && p.refused == nil
}
