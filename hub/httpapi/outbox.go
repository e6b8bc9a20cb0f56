package httpapi

import "sync"

// maxQueued bounds an outbox. States replace each other, so only a client that
// keeps earning errors without reading them can reach it.
const maxQueued = 256

// outgoing is a message in two pieces. Only a state has a tail.
type outgoing struct{ head, tail []byte }

// outbox queues a socket's messages in order, and never blocks the table.
type outbox struct {
	ready    chan struct{}
	overflow func()

	mu    sync.Mutex
	queue []outgoing
}

// State implements hub.Outbox.
func (o *outbox) State(head, tail []byte) { o.push(outgoing{head, tail}) }

// Message implements hub.Outbox.
func (o *outbox) Message(text []byte) { o.push(outgoing{head: text}) }

func (o *outbox) push(message outgoing) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch last := len(o.queue) - 1; {
	case last >= 0 && message.tail != nil && o.queue[last].tail != nil:
		o.queue[last] = message
	case len(o.queue) >= maxQueued:
		o.overflow()
	default:
		o.queue = append(o.queue, message)
	}
	select {
	case o.ready <- struct{}{}:
	default:
	}
}

func (o *outbox) take() []outgoing {
	o.mu.Lock()
	defer o.mu.Unlock()
	queue := o.queue
	o.queue = nil
	return queue
}
