package httpapi

import (
	"crypto/sha256"
	"crypto/subtle"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/blackjack/blackjack/hub/wire"
)

// Wrong guesses are limited for each guesser. Devices cost nothing, so a secret
// short enough to find is also limited for all guessers together.
const (
	guessEvery, guessBurst       = 10 * time.Second, 5
	anyGuessEvery, anyGuessBurst = time.Second, 60
	maxGuessers                  = 10_000
)

var errGuessing = wire.Errorf(wire.TooFast, "That is too many wrong tries. Wait a minute and try again.")

// guesses limits wrong guesses at secrets. The zero value is ready for concurrent use.
type guesses struct {
	mu sync.Mutex
	// Secrets are kept apart, so that no crowd of guessers makes their counts be forgotten.
	guessers, secrets limiters
}

type limiters map[string]*rate.Limiter

// count takes note of a wrong guess. It refuses even a right one while the
// guesser, or everyone at a short secret, has been wrong too often.
func (g *guesses) count(guesser, shortSecret string, right bool) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.secrets == nil {
		g.guessers, g.secrets = limiters{}, limiters{}
	}
	if len(g.guessers) >= maxGuessers {
		g.forgetRested()
	}
	limits := []*rate.Limiter{g.guessers.of(guesser, guessEvery, guessBurst)}
	if shortSecret != "" {
		limits = append(limits, g.secrets.of(shortSecret, anyGuessEvery, anyGuessBurst))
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

// sameSecret takes the same time however much of a guess is right.
func sameSecret(a, b string) bool {
	x, y := sha256.Sum256([]byte(a)), sha256.Sum256([]byte(b))
	return subtle.ConstantTimeCompare(x[:], y[:]) == 1
}
