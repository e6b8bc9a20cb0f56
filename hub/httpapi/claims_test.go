package httpapi

import (
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
)

func (f *fixture) claim(route, body string, c *client.Client) (claim wire.Claim) {
	f.t.Helper()
	f.decode(f.request(route+" /api/me/claim", body, bearer(c)), &claim)
	return claim
}

func TestOnlyTheHostHandsARecordBack(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		zoe, zoey, back, stranger := f.newClient(), f.newClient(), f.newClient(), f.newClient()
		f.host("POST /night", `{"rules":"classic"}`)
		f.winsAtNight(zoey, "Zoey")
		f.winsAtNight(zoey, "")
		f.winsAtNight(zoe, "Zoë")
		f.host("PATCH /night", `{"status":"finished"}`)
		visit, asking, record := time.Now().UTC(), "/claims/"+f.me(back).Player, `{"record":"`+f.me(zoe).Player+`"}`
		pass(30 * 24 * time.Hour)

		asked, guessed := f.claim("POST", `{"name":" zoe "}`, back), f.claim("POST", `{"name":"Nobody"}`, stranger)
		f.equal("the answers, with a record and without", []wire.Claim{asked, guessed}, []wire.Claim{{Check: asked.Check}, {Check: guessed.Check}})
		claims := f.host("GET ", "").Claims
		first, second := claims[0].Records[0], claims[0].Records[1]
		f.equal("what the host sees", []any{claims[0].Check, first.Name, first.Rounds, first.LastVisit, second.Name, len(claims[1].Records)},
			[]any{asked.Check, "Zoë", 1, visit, "Zoey", 0})

		f.answers("POST /api/host/claims/"+f.me(stranger).Player, record, f.asHost(), wire.UnknownPlayer)
		f.host("DELETE /claims/"+f.me(stranger).Player, "")
		f.equal("the stranger's answer", f.claim("GET", "", stranger), wire.Claim{Check: guessed.Check, Declined: true})
		f.equal("the claims that are left", len(f.host("POST "+asking, record).Claims), 0)
		f.answers("POST /api/host"+asking, record, f.asHost(), wire.UnknownPlayer)
		f.answers(linkRoute, secret(f.claim("GET", "", back).Code), bearer(back), "")
		f.equal("who the new browser is", f.me(back).Player, f.me(zoe).Player)
	})
}

func TestClaimsEndAndAreLimited(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		ada, back := f.newPlayer(), f.newClient()
		f.host("PATCH /players/"+f.me(ada).Player, `{"name":"Ada"}`)
		f.answers("POST /api/me/claim", `{"name":" "}`, bearer(back), wire.BadName)
		for range 5 {
			f.claim("POST", `{"name":"Ada"}`, back)
		}
		f.answers("POST /api/me/claim", `{"name":"Ada"}`, bearer(back), wire.TooFast)
		f.answers("DELETE /api/me", "", bearer(ada), "")
		claims := f.host("GET ", "").Claims
		f.equal("the claims, and the records once hers is erased", []int{len(claims), len(claims[0].Records)}, []int{1, 0})
		pass(10 * time.Minute)
		f.equal("a claim ten minutes on", []any{f.claim("GET", "", back), len(f.host("GET ", "").Claims)}, []any{wire.Claim{}, 0})
	})
}
