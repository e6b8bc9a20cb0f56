package party

import (
	"crypto/sha256"
	"crypto/subtle"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/blackjack/blackjack/hub/wire"
)

// allowance is a number of wrong guesses at once, and then one every so often.
type allowance struct {
	burst int
	every time.Duration
}

// Wrong guesses are limited for each guesser. Devices cost nothing, so whatever is short enough to find is also
// limited for all together. One who uses that up must not lock the others out, so there are two reserves.
var (
	eachGuesser = allowance{5, 10 * time.Second}
	everyone    = allowance{60, time.Second}
	// The first reserve is for addresses that have guessed no more than eachAddress allows.
	eachAddress, quietAddresses = allowance{5, time.Minute}, allowance{60, time.Second}
	// The second is for a device that tries again, as a guest does who shares an address with the guesser.
	secondTries = allowance{5, 2 * time.Second}
)

const maxGuessers = 10_000

// guesser is who guesses, and from where.
type guesser struct{ who, address string }

// target is what a guess is at.
type target string

const (
	thePassword   target = "password"
	aLinkCode     target = "link code"
	aName         target = "name"
	tooLongToFind target = ""
)

var (
	errGuessing       = wire.Refuse(wire.TooFast, "party.too_many_guesses", "That is too many wrong tries. Wait a minute and try again.")
	errOthersGuessing = wire.Refuse(wire.TooFast, "party.others_guessing", "There are too many wrong tries just now, so yours was not looked at. Try again.")
)

// guesses limits wrong guesses at passwords, codes and keys. The zero value is ready for concurrent use.
type guesses struct {
	mu sync.Mutex
	// Pools are kept apart, so that no crowd of guessers makes their counts be forgotten.
	guessers, addresses, pools limiters
}

// count takes note of a wrong guess. It refuses even a right one while the guesser
// has been wrong too often, or no pool that is open to them has a guess left.
func (g *guesses) count(by guesser, at target, right bool) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	_, triedBefore := g.guessers[by.who]
	charged := []*rate.Limiter{g.guessers.of(by.who, eachGuesser)}
	if spent(charged[0]) {
		return errGuessing
	}
	if at != tooLongToFind {
		address := g.addresses.of(string(at)+" from "+by.address, eachAddress)
		pools := []*rate.Limiter{g.pools.of(string(at), everyone)}
		if !spent(address) {
			pools = append(pools, g.pools.of(string(at)+" from quiet addresses", quietAddresses))
		}
		if triedBefore {
			pools = append(pools, g.pools.of(string(at)+" at a second try", secondTries))
		}
		if pools = slices.DeleteFunc(pools, spent); len(pools) == 0 {
			return errOthersGuessing
		}
		charged = append(charged, address, pools[0])
	}
	for _, limit := range charged {
		if !right {
			limit.Allow()
		}
	}
	return nil
}

func spent(limit *rate.Limiter) bool { return limit.Tokens() < 1 }

type limiters map[string]*rate.Limiter

// of returns the limiter with that key, a new one if need be. Once there are too many, it forgets the least needed.
func (l *limiters) of(key string, allowed allowance) *rate.Limiter {
	if *l == nil || len(*l) >= maxGuessers {
		*l = l.stillLimited()
	}
	if (*l)[key] == nil {
		(*l)[key] = rate.NewLimiter(rate.Every(allowed.every), allowed.burst)
	}
	return (*l)[key]
}

func (l *limiters) stillLimited() limiters {
	kept := limiters{}
	for key, limit := range *l {
		if spent(limit) && len(kept) < maxGuessers/2 {
			kept[key] = limit
		}
	}
	return kept
}

// matches takes the same time however much of a guess is right.
func matches(guess, answer string) bool {
	x, y := sha256.Sum256([]byte(guess)), sha256.Sum256([]byte(answer))
	return subtle.ConstantTimeCompare(x[:], y[:]) == 1
}
