package lan

import (
	"errors"
	"net/netip"
	"strings"

	"golang.org/x/net/dns/dnsmessage"
)

// unicastResponse is the QU bit of a question's class (5.4).
const unicastResponse dnsmessage.Class = 1 << 15

var (
	ownName = dnsmessage.MustNewName(hostName + ".")

	errNotAQuery = errors.New("not a standard query")
)

// query is what matters of an mDNS query.
type query struct {
	id        uint16
	questions []dnsmessage.Question
	known     []netip.Addr // Addresses of hostName that the asker need not be told again (7.1).
}

// parseQuery skips the names that it cannot read. Phones ask many things in one packet,
// and dnsmessage refuses a label with a dot, such as a printer's name may have.
func parseQuery(packet []byte) (q query, err error) {
	var parser dnsmessage.Parser
	header, err := parser.Start(packet)
	if err != nil {
		return q, err
	}
	if header.Response || header.OpCode != 0 || header.RCode != dnsmessage.RCodeSuccess {
		return q, errNotAQuery
	}
	q.id = header.ID
	if q.questions, err = readQuestions(&parser); err != nil {
		return q, err
	}
	if q.known, err = readKnownAddresses(&parser); err != nil {
		return q, err
	}
	return q, errors.Join(parser.SkipAllAuthorities(), parser.SkipAllAdditionals())
}

func readQuestions(parser *dnsmessage.Parser) (questions []dnsmessage.Question, err error) {
	for {
		question, err := parser.Question()
		if errors.Is(err, dnsmessage.ErrSectionDone) {
			return questions, nil
		}
		if err == nil {
			questions = append(questions, question)
		} else if err := parser.SkipQuestion(); err != nil {
			return nil, err
		}
	}
}

func readKnownAddresses(parser *dnsmessage.Parser) (known []netip.Addr, err error) {
	for {
		header, err := parser.AnswerHeader()
		if errors.Is(err, dnsmessage.ErrSectionDone) {
			return known, nil
		}
		if err == nil && isOwnName(header.Name) && header.Type == dnsmessage.TypeA && header.TTL >= answerSeconds/2 {
			record, err := parser.AResource()
			if err != nil {
				return nil, err
			}
			known = append(known, netip.AddrFrom4(record.A))
		} else if err := parser.SkipAnswer(); err != nil {
			return nil, err
		}
	}
}

func isForHost(question dnsmessage.Question) bool {
	class := question.Class &^ unicastResponse
	return isOwnName(question.Name) && (class == dnsmessage.ClassINET || class == dnsmessage.ClassANY)
}

// isOwnName ignores the case of ASCII only (16): the lengths keep out the Kelvin sign, which folds to k.
func isOwnName(name dnsmessage.Name) bool {
	return name.Length == ownName.Length && strings.EqualFold(name.String(), ownName.String())
}
