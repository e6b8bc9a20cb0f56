package lan

import (
	"net/netip"
	"slices"

	"golang.org/x/net/dns/dnsmessage"
)

// Section numbers here and in query.go are those of RFC 6762.
const (
	// Short, so that phones soon forget an address that the laptop has left.
	answerSeconds = 30
	// A plain resolver hears no corrections (6.7).
	legacySeconds = 10

	cacheFlush dnsmessage.Class = 1 << 15
	typeNSEC   dnsmessage.Type  = 47

	// The name itself, then a bitmap of types: block 0, one byte long, with only the bit of A (6.1).
	nsecOnlyA = "\x09blackjack\x05local\x00" + "\x00\x01\x40"
)

// datagram is a packet and how it came.
type datagram struct {
	packet []byte
	from   netip.AddrPort
	direct bool // It was sent to this machine alone, and not to the group.
}

// reply gives what the owner of hostName at ip says to a datagram, and to whom. Nil is silence.
func reply(ip netip.Addr, in datagram) (packet []byte, to netip.AddrPort) {
	asked, err := parseQuery(in.packet)
	if err != nil {
		return nil, to
	}
	var wantsAddress, wantsOther, wantsMulticast bool
	for _, question := range asked.questions {
		if !isForHost(question) {
			continue
		}
		if question.Type != dnsmessage.TypeA && question.Type != dnsmessage.TypeALL {
			wantsOther = true
		} else if !slices.Contains(asked.known, ip) {
			wantsAddress = true
		}
		wantsMulticast = wantsMulticast || question.Class&unicastResponse == 0
	}

	message := dnsmessage.Message{Header: dnsmessage.Header{ID: asked.id, Response: true, Authoritative: true}}
	header := dnsmessage.ResourceHeader{Name: ownName, Class: dnsmessage.ClassINET | cacheFlush, TTL: answerSeconds}
	to = in.from
	if in.from.Port() != mdnsGroup.Port() { // A plain resolver expects plain DNS (6.7).
		message.Questions, header.Class, header.TTL = asked.questions, dnsmessage.ClassINET, legacySeconds
	} else if wantsMulticast && !in.direct {
		message.ID, to = 0, mdnsGroup
	}

	address := []dnsmessage.Resource{{Header: header, Body: &dnsmessage.AResource{A: ip.As4()}}}
	nothingElse := []dnsmessage.Resource{{Header: header, Body: &dnsmessage.UnknownResource{Type: typeNSEC, Data: []byte(nsecOnlyA)}}}
	switch {
	case wantsAddress && wantsOther:
		message.Answers = slices.Concat(address, nothingElse)
	case wantsAddress: // Spares the asker a question about IPv6 (6.2).
		message.Answers, message.Additionals = address, nothingElse
	case wantsOther:
		message.Answers = nothingElse
	default:
		return nil, to
	}
	if packet, err = message.Pack(); err != nil {
		return nil, to
	}
	return packet, to
}
