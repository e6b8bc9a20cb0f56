package party

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/blackjack/blackjack/hub/internal/codes"
	"github.com/blackjack/blackjack/hub/internal/looks"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

const (
	claimLife       = 10 * time.Minute
	maxClaims       = 200
	recordsPerClaim = 5
	checkLength     = 3
)

var (
	errTooManyClaims = wire.Refuse(wire.TooFast, "claim.too_many", "Too many people are waiting for the host. Try again in a few minutes.")
	errStillPlaying  = wire.Refuse(wire.InNight, "claim.still_playing",
		"They have started playing as someone new, so the record can be handed back only once the night or the tournament has finished.")
	errNoClaim = wire.Refuse(wire.UnknownPlayer, "claim.none", "That guest is no longer asking.")
)

// Claims takes "I have played here before" from a browser that has lost its ID to the host. A name alone
// never links, and whoever asks learns nothing of the records, not even that there is one of that name.
type Claims struct {
	store   *persist.Store
	links   *Links
	guesses *guesses

	mu   sync.Mutex
	open []claim // the first to ask first
}

type claim struct {
	wire.HostClaim
	answer  wire.Claim
	expires time.Time
}

func (c claim) waiting() bool { return !c.answer.Declined && c.answer.Code == "" }

func (c claim) expired() bool { return !time.Now().Before(c.expires) }

// Make replaces the player's claim by one to that name.
func (c *Claims) Make(player *persist.Player, address, typed string) error {
	name, err := names.Clean(typed)
	if err == nil {
		err = cmp.Or(c.links.CheckNotEntered(player), c.guesses.count(guesser{"claim by " + player.ID(), address}, aName, false))
	}
	if err != nil {
		return err
	}
	records, err := c.recordsCalled(name, player.ID())
	if err != nil {
		return err
	}
	c.Withdraw(player.ID())
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.open) >= maxClaims {
		return errTooManyClaims
	}
	check := codes.New(checkLength)
	c.open = append(c.open, claim{
		HostClaim: wire.HostClaim{Player: player.ID(), Name: name, Check: check, Records: records},
		answer:    wire.Claim{Check: check}, expires: expiryIn(claimLife),
	})
	return nil
}

// recordsCalled finds the records whose names contain that one. Exact matches come first, and then those with the most rounds.
func (c *Claims) recordsCalled(name, except string) ([]wire.ClaimedRecord, error) {
	holdsIt, records := names.Search(name), []wire.ClaimedRecord{}
	err := c.store.EachPlayer(func(id string, profile persist.Profile, account persist.Account) {
		if shown := names.Shown(profile.Name, id); id != except && holdsIt(shown) {
			records = append(records, wire.ClaimedRecord{
				Player: id, Name: shown, Unnamed: profile.Name == "", Look: looks.Shown(wire.Look(profile.Look), id),
				Balance: account.Balance, Rounds: account.Played,
			})
		}
	})
	inexact := func(record wire.ClaimedRecord) int {
		if names.Search(record.Name)(name) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(records, func(a, b wire.ClaimedRecord) int { return cmp.Or(inexact(a)-inexact(b), b.Rounds-a.Rounds) })
	records = records[:min(len(records), recordsPerClaim)]
	for i := 0; err == nil && i < len(records); i++ {
		records[i].LastVisit, err = c.lastVisit(records[i].Player)
	}
	return records, err
}

func (c *Claims) lastVisit(playerID string) (last time.Time, err error) {
	player, err := c.store.Player(playerID)
	if err != nil {
		return last, err
	}
	defer player.Release()
	history, err := player.History(1)
	if len(history) > 0 {
		last = history[0].Time
	}
	return last, err
}

// Show is how a player's claim stands.
func (c *Claims) Show(playerID string) wire.Claim {
	c.mu.Lock()
	defer c.mu.Unlock()
	if claim := c.find(playerID); claim != nil {
		return claim.answer
	}
	return wire.Claim{}
}

// find drops the claims that have expired, and returns the player's or nil. It needs the lock.
func (c *Claims) find(playerID string) *claim {
	c.open = slices.DeleteFunc(c.open, claim.expired)
	if at := slices.IndexFunc(c.open, func(open claim) bool { return open.Player == playerID }); at >= 0 {
		return &c.open[at]
	}
	return nil
}

// Withdraw ends a player's claim, if they have one.
func (c *Claims) Withdraw(playerID string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.open = slices.DeleteFunc(c.open, func(open claim) bool { return open.Player == playerID || open.expired() })
}

// forget takes an erased record out of what the host is shown.
func (c *Claims) forget(playerID string) {
	c.Withdraw(playerID)
	c.mu.Lock()
	defer c.mu.Unlock()
	for i, open := range c.open {
		c.open[i].Records = slices.DeleteFunc(slices.Clone(open.Records), func(r wire.ClaimedRecord) bool { return r.Player == playerID })
	}
}

// waiting lists the claims that the host has yet to answer.
func (c *Claims) waiting() (claims []wire.HostClaim) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, open := range c.open {
		if open.waiting() && !open.expired() {
			claims = append(claims, open.HostClaim)
		}
	}
	return claims
}

// Approve hands whoever asked a link code for one of the records that their claim listed.
func (c *Claims) Approve(playerID, recordID string) error {
	asking, err := c.store.Player(playerID)
	if err != nil {
		return err
	}
	defer asking.Release()
	return c.answer(playerID, func(open *claim) (err error) {
		if !slices.ContainsFunc(open.Records, func(r wire.ClaimedRecord) bool { return r.Player == recordID }) {
			return errNoSuchPlayer
		}
		if c.links.checkFree(asking, recordID) != nil {
			return errStillPlaying
		}
		open.answer.Code, err = c.links.live.issue(recordID, true)
		return err
	})
}

// Decline tells whoever asked that the host said no.
func (c *Claims) Decline(playerID string) error {
	return c.answer(playerID, func(open *claim) error {
		open.answer.Declined = true
		return nil
	})
}

func (c *Claims) answer(playerID string, how func(*claim) error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	open := c.find(playerID)
	if open == nil || !open.waiting() {
		return errNoClaim
	}
	err := how(open)
	if err == nil {
		open.expires = expiryIn(linkCodeLife)
	}
	return err
}
