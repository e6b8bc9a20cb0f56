package lan

import (
	"encoding/binary"
	"net/netip"
	"strings"
	"testing"
)

// Packets are spelt out byte by byte, so that the library under the responder does not mark its own work.
const (
	wireName  = "\x09blackjack\x05local\x00"
	firstName = "\xc0\x0c" // Points at the name after the header.

	wireA, wireAAAA, wireNSEC, wireHTTPS, wireANY = "\x00\x01", "\x00\x1c", "\x00\x2f", "\x00\x41", "\x00\xff"
	internet, internetWithTopBit                  = "\x00\x01", "\x80\x01"

	askA    = wireName + wireA + internet
	askAAAA = wireName + wireAAAA + internet

	addressData = "\x00\x04\xc0\xa8\x01\x14"
	nsecData    = "\x00\x14" + wireName + "\x00\x01\x40"
	flushedA    = wireA + internetWithTopBit + "\x00\x00\x00\x1e" + addressData
	flushedNSEC = wireNSEC + internetWithTopBit + "\x00\x00\x00\x1e" + nsecData
	legacyA     = wireA + internet + "\x00\x00\x00\x0a" + addressData
	legacyNSEC  = wireNSEC + internet + "\x00\x00\x00\x0a" + nsecData

	queryID, authoritativeResponse = 0x1234, 0x8400
)

var (
	hostIP   = netip.MustParseAddr("192.168.1.20")
	phone    = netip.MustParseAddrPort("192.168.1.30:5353")
	resolver = netip.MustParseAddrPort("192.168.1.30:40000")
)

func wireHeader(id, flags, questions, answers, additionals uint16) string {
	var header []byte
	for _, field := range []uint16{id, flags, questions, answers, 0, additionals} {
		header = binary.BigEndian.AppendUint16(header, field)
	}
	return string(header)
}

func wireQuery(questions ...string) string {
	return wireHeader(queryID, 0, uint16(len(questions)), 0, 0) + strings.Join(questions, "")
}

func withKnownAnswer(question, answer string) string {
	return wireHeader(queryID, 0, 1, 1, 0) + question + answer
}

func TestRepliesToTheGroup(t *testing.T) {
	address := wireHeader(0, authoritativeResponse, 0, 1, 1) + wireName + flushedA + firstName + flushedNSEC
	denial := wireHeader(0, authoritativeResponse, 0, 1, 0) + wireName + flushedNSEC
	both := wireHeader(0, authoritativeResponse, 0, 2, 0) + wireName + flushedA + firstName + flushedNSEC
	const dotted = "\x06Dr. No\x05local\x00"
	for name, c := range map[string]struct{ query, want string }{
		"A":                         {wireQuery(askA), address},
		"any type":                  {wireQuery(wireName + wireANY + internet), address},
		"any class":                 {wireQuery(wireName + wireA + wireANY), address},
		"AAAA":                      {wireQuery(askAAAA), denial},
		"HTTPS":                     {wireQuery(wireName + wireHTTPS + internet), denial},
		"capitals":                  {wireQuery("\x09BlackJACK\x05LOCAL\x00" + wireAAAA + internet), denial},
		"three types at once":       {wireQuery(wireName+wireHTTPS+internet, firstName+wireAAAA+internet, firstName+wireA+internet), both},
		"QU on one question of two": {wireQuery(askA, firstName+wireAAAA+internetWithTopBit), both},
		"after another name":        {wireQuery("\x02tv\x05local\x00"+wireA+internet, askAAAA), denial},
		"after a label with a dot":  {wireQuery(dotted+wireA+internet, askAAAA), denial},
		"a known label with a dot":  {withKnownAnswer(askA, dotted+flushedA), address},
		"a known address, fading":   {withKnownAnswer(askA, firstName+wireA+internet+"\x00\x00\x00\x0e"+addressData), address},
		"a known address, wrong":    {withKnownAnswer(askA, firstName+wireA+internet+"\x00\x00\x00\x1e\x00\x04\x0a\x00\x00\x01"), address},
		"AAAA, knowing the address": {withKnownAnswer(askAAAA, firstName+flushedA), denial},
	} {
		t.Run(name, func(t *testing.T) {
			got, to := reply(hostIP, datagram{packet: []byte(c.query), from: phone})
			if string(got) != c.want || to.String() != "224.0.0.251:5353" {
				t.Errorf("sent to %s\n got %q\nwant %q", to, got, c.want)
			}
		})
	}
}

func TestRepliesToTheAskerAlone(t *testing.T) {
	denial := wireHeader(queryID, authoritativeResponse, 0, 1, 0) + wireName + flushedNSEC
	const askUnicast = wireName + wireAAAA + internetWithTopBit
	for name, c := range map[string]struct {
		query  string
		from   netip.AddrPort
		direct bool
		want   string
	}{
		"QU":                      {wireQuery(askUnicast), phone, false, denial},
		"QU, beside another name": {wireQuery(askUnicast, "\x02tv\x05local\x00"+wireA+internet), phone, false, denial},
		"asked directly":          {wireQuery(askAAAA), phone, true, denial},
		"legacy A": {wireQuery(askA), resolver, false,
			wireHeader(queryID, authoritativeResponse, 1, 1, 1) + askA + firstName + legacyA + firstName + legacyNSEC},
		"legacy AAAA": {wireQuery(askAAAA), resolver, false,
			wireHeader(queryID, authoritativeResponse, 1, 1, 0) + askAAAA + firstName + legacyNSEC},
	} {
		t.Run(name, func(t *testing.T) {
			got, to := reply(hostIP, datagram{packet: []byte(c.query), from: c.from, direct: c.direct})
			if string(got) != c.want || to != c.from {
				t.Errorf("sent to %s\n got %q\nwant %q", to, got, c.want)
			}
		})
	}
}

func TestSilence(t *testing.T) {
	for name, packet := range map[string]string{
		"no question":            wireQuery(),
		"another name":           wireQuery("\x02tv\x05local\x00" + wireAAAA + internet),
		"a name below ours":      wireQuery("\x03www" + askA),
		"a Kelvin sign for a k":  wireQuery("\x0bblac\u212ajack\x05local\x00" + wireA + internet),
		"another class":          wireQuery(wireName + wireA + "\x00\x03"),
		"a response":             wireHeader(queryID, authoritativeResponse, 1, 0, 0) + askA,
		"an update":              wireHeader(queryID, 5<<11, 1, 0, 0) + askA,
		"an error code":          wireHeader(queryID, 3, 1, 0, 0) + askA,
		"a name that loops":      wireQuery(firstName + wireA + internet),
		"a missing additional":   wireHeader(queryID, 0, 1, 0, 1) + askA,
		"a known address, fresh": withKnownAnswer(askA, firstName+wireA+internet+"\x00\x00\x00\x0f"+addressData),
	} {
		if got, _ := reply(hostIP, datagram{packet: []byte(packet), from: phone}); got != nil {
			t.Errorf("%s: replied %q", name, got)
		}
	}
	whole := []byte(withKnownAnswer(askAAAA, firstName+flushedA))
	for size := range whole {
		if got, _ := reply(hostIP, datagram{packet: whole[:size], from: phone}); got != nil {
			t.Errorf("cut to %d bytes: replied %q", size, got)
		}
	}
}

// The group hands our own replies back to us, so answering one would never end.
func FuzzAReplyIsNeverAnswered(f *testing.F) {
	f.Add([]byte(wireQuery(askA, askAAAA)), phone.Port())
	f.Add([]byte(withKnownAnswer(askAAAA, firstName+flushedA)), resolver.Port())
	f.Fuzz(func(t *testing.T, packet []byte, port uint16) {
		first, _ := reply(hostIP, datagram{packet: packet, from: netip.AddrPortFrom(phone.Addr(), port)})
		if second, _ := reply(hostIP, datagram{packet: first, from: phone}); second != nil {
			t.Errorf("answered %q with %q", first, second)
		}
	})
}
