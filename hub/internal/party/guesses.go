package party

import (
	"crypto/sha256"
	"crypto/subtle"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/blackjack/blackjack/hub/wire"
)

// Wrong guesses are limited for each guesser. Devices cost nothing, so whatever is
// short enough to find is also limited for all guessers together.
const (
	guessEvery, guessBurst       = 10 * time.Second, 5
	anyGuessEvery, anyGuessBurst = time.Second, 60
	maxGuessers                  = 10_000
)

// target is what a guess is at.
type target string

const (
	thePassword   target = "password"
	aLinkCode     target = "link code"
	aName         target = "name"
	tooLongToFind target = ""
)

var errGuessing = wire.Refuse(wire.TooFast, "party.too_many_guesses", "That is too many wrong tries. Wait a minute and try again.")

// guesses limits wrong guesses at passwords, codes and keys. The zero value is ready for concurrent use.
type guesses struct {
	mu sync.Mutex
	// Targets are kept apart, so that no crowd of guessers makes their counts be forgotten.
	guessers, targets limiters
}

type limiters map[string]*rate.Limiter

// count takes note of a wrong guess. It refuses even a right one while the
// guesser, or everyone at the same target, has been wrong too often.
func (g *guesses) count(guesser string, at target, right bool) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.targets == nil {
		g.guessers, g.targets = limiters{}, limiters{}
	}
	if len(g.guessers) >= maxGuessers {
		g.forgetRested()
	}
	limits := []*rate.Limiter{g.guessers.of(guesser, guessEvery, guessBurst)}
	if at != tooLongToFind {
		limits = append(limits, g.targets.of(string(at), anyGuessEvery, anyGuessBurst))
	}
	for _, limit := range limits {
		if limit.Tokens() < 1 {
			return errGuessing
		}
	}
	for _, limit := range limits {
		if !right {
			limit.Allow()
		}
	}
	return nil
}

func (l limiters) of(key string, every time.Duration, burst int) *rate.Limiter {
	if l[key] == nil {
		l[key] = rate.NewLimiter(rate.Every(every), burst)
	}
	return l[key]
}

// forgetRested keeps only the guessers who are being held back.
func (g *guesses) forgetRested() {
	kept := limiters{}
	for key, limit := range g.guessers {
		if limit.Tokens() < 1 && len(kept) < maxGuessers/2 {
			kept[key] = limit
		}
	}
	g.guessers = kept
}

// matches takes the same time however much of a guess is right.
func matches(guess, answer string) bool {
	x, y := sha256.Sum256([]byte(guess)), sha256.Sum256([]byte(answer))
	return subtle.ConstantTimeCompare(x[:], y[:]) == 1
}
