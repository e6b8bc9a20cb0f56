package httpapi

import (
	"net/http"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
)

func TestMetricsAndProfilesAreForTheHostAlone(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	f.shoe.Stack("AS 9C KS TD")
	f.do(f.join(ada, "Ada"), sit(0), bet(1, 0, 100), deal(1))
	for _, path := range []string{"/metrics", "/debug/pprof/", "/debug/pprof/heap", "/debug/pprof/profile", "/debug/pprof/trace"} {
		f.answers("GET "+path, "", bearer(ada), wire.BadKey)
	}
	key := f.asHost()
	if got := f.request("GET /debug/pprof/heap", "", key); got.status != http.StatusOK {
		t.Errorf("the heap profile: %+v", got)
	}
	figures := f.request("GET /metrics", "", key).body
	for _, want := range []string{"sockets 1", "tables 3", "rounds_total 1", `refusals_total{code="bad_key"} 5`, "action_seconds_count 3"} {
		if !strings.Contains(figures, "\nblackjack_"+want+"\n") {
			t.Errorf("no %q in\n%s", want, figures)
		}
	}
}
