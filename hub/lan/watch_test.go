package lan

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// party fakes a machine and its mDNS, and writes down what happens and when.
type party struct {
	start      time.Time
	wifi       map[int]string // The address from each second on, or "error".
	mdnsFails  error
	guestAt    int
	transcript strings.Builder
}

func (p *party) second() int { return int(time.Since(p.start).Seconds()) }

func (p *party) note(what ...any) { fmt.Fprintln(&p.transcript, append([]any{p.second()}, what...)...) }

func (p *party) Moved(at Addresses)  { p.note("moved", "<"+at.Guest.URL+">") }
func (p *party) Named(url string)    { p.note("named", url) }
func (p *party) Unnamed(err error)   { p.note("unnamed", err) }
func (p *party) Lonely(at Addresses) { p.note("lonely", at.Guest.URL) }
func (p *party) Close() error        { p.note("silent"); return nil }

func (p *party) announce(_ context.Context, at candidate) (io.Closer, error) {
	p.note("announce", at.ip)
	return p, p.mdnsFails
}

func (p *party) adapters() ([]adapter, error) {
	for second := p.second(); ; second-- {
		if ip, ok := p.wifi[second]; ip == "error" {
			return nil, errors.New("busy")
		} else if ok {
			return madeUp("wlan0|" + ip), nil
		}
	}
}

func TestWatch(t *testing.T) {
	for name, c := range map[string]struct {
		addr  string
		party *party
		want  string
	}{
		"nobody comes": {"[::]:21", &party{wifi: map[int]string{0: "10.0.0.2", 10: "error", 20: "10.0.0.2"}}, `
0 announce 10.0.0.2
0 named http://blackjack.local:21
60 lonely http://10.0.0.2:21
200 silent
`},
		"a guest comes without mDNS": {"[::]:21", &party{wifi: map[int]string{0: "10.0.0.2"}, guestAt: 59, mdnsFails: errors.New("taken")}, `
0 announce 10.0.0.2
0 unnamed taken
`},
		"the network comes and goes": {"[::]:21", &party{wifi: map[int]string{0: "", 70: "10.0.0.2", 80: "10.0.0.3", 160: ""}}, `
72 moved <http://10.0.0.2:21>
72 announce 10.0.0.2
72 named http://blackjack.local:21
81 silent
81 moved <http://10.0.0.3:21>
81 announce 10.0.0.3
81 named http://blackjack.local:21
141 lonely http://10.0.0.3:21
162 silent
162 moved <>
`},
		"loopback announces nothing": {"127.0.0.1:21", &party{wifi: map[int]string{0: "10.0.0.2"}}, "\n"},
	} {
		synctest.Test(t, func(t *testing.T) {
			p := c.party
			p.start = time.Now()
			n, err := newNetwork(fakeListener{addr: c.addr}, "", system{p.adapters, p.announce})
			if err != nil {
				t.Fatal(err)
			}
			if p.guestAt > 0 {
				time.AfterFunc(time.Duration(p.guestAt)*time.Second, func() {
					n.noteConnection(netip.MustParseAddr("10.0.0.9"), netip.MustParseAddr("10.0.0.2"))
				})
			}
			ctx, cancel := context.WithTimeout(t.Context(), 200*time.Second)
			defer cancel()
			n.Watch(ctx, p)
			if got := "\n" + p.transcript.String(); got != c.want {
				t.Errorf("%s: got%s\nwant%s", name, got, c.want)
			}
		})
	}
}
