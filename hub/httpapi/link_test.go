package httpapi

import (
	"strconv"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
)

const (
	linkRoute         = "POST /api/me/link"
	linkCodeRoute     = "POST /api/me/link-code"
	recoveryCodeRoute = "POST /api/me/recovery-code"
)

func (f *fixture) newCode(route string, header headers) (code wire.LinkCode) {
	f.t.Helper()
	f.decode(f.request(route, "", header), &code)
	return code
}

func TestALinkCodeJoinsOneMoreBrowser(t *testing.T) {
	f := newFixture(t)
	ada, tablet := f.newClient(), f.newClient()
	f.standsOnEleven(ada)
	older, link := f.newCode(linkCodeRoute, bearer(ada)), f.newCode(linkCodeRoute, bearer(ada))
	if link.URL != guestURL+"/link#"+link.Code {
		t.Errorf("the link is %s", link.URL)
	}
	f.answers(linkRoute, secret(older.Code), bearer(tablet), wire.BadSecret)
	page, _ := f.hello(tablet.Device)
	f.answers(linkRoute, secret(strings.ToLower(link.Code[:4]+"-"+link.Code[4:])), bearer(tablet), "")
	page.isDismissed(wire.Unavailable)
	f.answers(linkRoute, secret(link.Code), bearer(f.newClient()), wire.BadSecret)

	f.restart(ada, tablet)
	if got := f.me(tablet); got.Player != f.me(ada).Player || got.Balance != 1100 {
		t.Errorf("the tablet is %+v", got)
	}
}

func TestARecoveryCodeLastsUntilReplacedOrErased(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	f.answers(recoveryCodeRoute, "", bearer(ada), wire.UnknownPlayer)
	f.standsOnEleven(ada)
	older, code := f.newCode(recoveryCodeRoute, bearer(ada)).Code, f.newCode(recoveryCodeRoute, bearer(ada)).Code
	f.restart(ada)
	if strings.Contains(f.request("GET /api/host/backup", "", f.asHost()).body, code) {
		t.Error("the store holds the code itself")
	}
	for range 2 {
		phone := f.newClient()
		f.answers(linkRoute, secret(older), bearer(phone), wire.BadSecret)
		f.answers(linkRoute, secret(code), bearer(phone), "")
		if balance := f.me(phone).Balance; balance != 1100 {
			t.Errorf("the new phone has %d", balance)
		}
	}
	f.answers("DELETE /api/me", "", bearer(ada), "")
	f.answers(linkRoute, secret(code), bearer(f.newClient()), wire.BadSecret)
}

func TestTheHostReattachesAGuestWhichANameAloneNeverDoes(t *testing.T) {
	f := newFixture(t)
	id := f.standsOnEleven(f.newClient()).Seats[0].Player
	phone := f.newClient()
	conn := f.join(phone, "Ada")
	f.answers(linkRoute, secret("Ada"), bearer(phone), wire.BadSecret)
	f.answers(linkRoute, secret(id), bearer(phone), wire.BadSecret)
	if got := f.me(phone); got.Player == id || got.Balance != 1000 {
		t.Fatalf("by name alone the phone is %+v", got)
	}
	if found := f.host("GET /records?name=aDa", "").Guests; len(found) != 1 || found[0].Player != id || found[0].Balance != 1100 {
		t.Fatalf("the host found %+v", found)
	}
	code := secret(f.newCode("POST /api/host/players/"+id+"/link-code", f.asHost()).Code)
	f.do(conn, sit(0), bet(2, 0, 100))
	f.answers(linkRoute, code, bearer(phone), wire.ChipsAtStake)
	f.do(conn, bet(2, 0, 0))
	f.answers(linkRoute, code, bearer(phone), "")
	if state := f.join(phone, "").State(); state.You.Player != id || state.You.Balance != 1100 || len(state.Seats) != 1 {
		t.Errorf("after linking: %+v", state)
	}
}

func TestLinkingDoesNotAskForThePasswordAgain(t *testing.T) {
	f := newFixture(t)
	ada, phone, stranger := f.newPlayer(), f.newClient(), f.newClient()
	f.host("PUT /password", secret("sesame"))
	f.answers(linkRoute, secret(f.newCode(linkCodeRoute, bearer(ada)).Code), bearer(stranger), "")
	f.keepsOut(stranger, wire.PasswordNeeded)
	f.answers("POST /api/party", secret("sesame"), bearer(phone), "")
	f.answers(linkRoute, secret(f.newCode(linkCodeRoute, bearer(ada)).Code), bearer(phone), "")
	f.answers("GET /api/tables", "", bearer(phone), "")
}

func TestAGuesserHoldsBackNobodyAtTheSameAddress(t *testing.T) {
	f := newFixture(t)
	f.host("PUT /password", secret("sesame"))
	for route, right := range map[string]string{"POST /api/party": "sesame", linkRoute: f.newCode(linkCodeRoute, bearer(f.newPlayer())).Code} {
		guesser := bearer(f.newClient())
		for range guessBurst {
			f.answers(route, secret("CCCCCCCC"), guesser, wire.BadSecret)
		}
		f.answers(route, secret(right), guesser, wire.TooFast)
		f.answers(route, secret(right), bearer(f.newClient()), "")
	}
	for i := range guessBurst {
		f.answers("GET /api/host", "", headers{"Authorization": "Bearer wrong", "X-Forwarded-For": "10.0.0." + strconv.Itoa(i)}, wire.BadKey)
	}
	f.answers("GET /api/host", "", headers{"Authorization": "Bearer wrong"}, wire.TooFast)
	f.answers("GET /api/host", "", f.asHost(), "")
}

func TestOnePlayerTakesFiftyLinks(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	f.standsOnEleven(ada)
	code := secret(f.newCode(recoveryCodeRoute, bearer(ada)).Code)
	for range 50 {
		f.answers(linkRoute, code, bearer(f.newClient()), "")
	}
	f.answers(linkRoute, code, bearer(f.newClient()), wire.TooManyDevices)
	f.answers(linkRoute, code, bearer(ada), "")
	byHost := f.newCode("POST /api/host/players/"+f.me(ada).Player+"/link-code", f.asHost())
	f.answers(linkRoute, secret(byHost.Code), bearer(f.newClient()), "")
}
