package httpapi

import (
	"slices"
	"testing"
	"testing/synctest"
)

func TestOutboxKeepsEveryMessageAndTheNewestStateBetween(t *testing.T) {
	o := newOutbox()
	state := func(n string) { o.State([]byte("state "), []byte(n)) }
	state("1")
	state("2")
	o.Message([]byte("error 3"))
	o.Message([]byte("error 4"))
	state("5")
	state("6")
	messages, _ := o.take()
	var got []string
	for _, m := range messages {
		got = append(got, string(m.head)+string(m.tail))
	}
	if want := []string{"state 2", "error 3", "error 4", "state 6"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFullOutboxHoldsUpItsReaderButNotTheTable(t *testing.T) {
	for name, c := range map[string]struct {
		free func(*outbox)
		open bool
	}{
		"until written": {func(o *outbox) { o.take() }, true},
		"until closed":  {(*outbox).close, false},
	} {
		synctest.Test(t, func(t *testing.T) {
			o := newOutbox()
			for range maxQueued {
				o.Message([]byte("error"))
			}
			room := make(chan bool, 1)
			go func() { room <- o.waitForRoom() }()
			o.State([]byte("state"), []byte("}"))
			synctest.Wait()
			if len(room) > 0 {
				t.Fatalf("%s: the reader did not wait", name)
			}
			c.free(o)
			if open := <-room; open != c.open {
				t.Errorf("%s: open = %v", name, open)
			}
		})
	}
}
