package httpapi

import "sync"

// maxQueued is the length at which a socket's reader waits for its writer. That bounds an outbox,
// since states replace each other, chat is slow and a writer that is stuck is soon dropped.
const maxQueued = 64

// outgoing is a message in two pieces. Only a state has a tail.
type outgoing struct{ head, tail []byte }

// outbox queues a socket's messages in order, and never blocks the table.
type outbox struct {
	mu      sync.Mutex
	changed sync.Cond
	queue   []outgoing
	closed  bool
}

func newOutbox() *outbox {
	o := &outbox{}
	o.changed.L = &o.mu
	return o
}

// State implements hub.Outbox.
func (o *outbox) State(head, tail []byte) { o.push(outgoing{head, tail}) }

// Message implements hub.Outbox.
func (o *outbox) Message(text []byte) { o.push(outgoing{head: text}) }

func (o *outbox) push(message outgoing) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if last := len(o.queue) - 1; last >= 0 && message.tail != nil && o.queue[last].tail != nil {
		o.queue[last] = message
	} else {
		o.queue = append(o.queue, message)
	}
	o.changed.Broadcast()
}

// take waits for messages and returns them all. It reports false once the outbox is closed.
func (o *outbox) take() ([]outgoing, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.queue) == 0 && !o.closed {
		o.changed.Wait()
	}
	queue := o.queue
	o.queue = nil
	o.changed.Broadcast()
	return queue, !o.closed
}

// waitForRoom reports false once the outbox is closed.
func (o *outbox) waitForRoom() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.queue) >= maxQueued && !o.closed {
		o.changed.Wait()
	}
	return !o.closed
}

func (o *outbox) close() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.closed = true
	o.changed.Broadcast()
}
