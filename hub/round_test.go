package hub_test

import (
	"sync"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func TestEveryAckShowsItsEffect(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.join("Ada")
		r.shoe.Stack("8H AC 8D 7D 3S TS TC")
		for _, step := range []struct {
			command wire.Command
			table   string
			balance int
		}{
			{sit(2), "betting; 2 Ada", 1000},
			{bet(2, 500), "betting; 2 Ada 500", 500},
			{bet(2, 0), "betting; 2 Ada", 1000},
			{bet(2, 50), "betting; 2 Ada 50", 950},
			{bet(2, 100), "betting; 2 Ada 100", 900},
			{deal, "insurance [AC]; 2 Ada 100 [8H 8D] asked", 900},
			{insure(2, 50), "playing [AC]; 2 Ada 100 [8H 8D]* insured 50", 850},
			{split, "playing [AC]; 2 Ada 100 [8H 3S]* [8D] insured 50", 750},
			{double, "playing [AC]; 2 Ada 100 [8H 3S TS] [8D TC]* insured 50", 650},
			{stand, "betting; 2 Ada", 1150},
			{rename("Ada L"), "betting; 2 Ada L", 1150},
			{sitOut, "betting; 2 Ada L out", 1150},
			{leave(2), "betting", 1150},
		} {
			ada.takeMessages()
			ada.does(step.command)
			for _, state := range states(ada.takeMessages()) {
				if state.You.Ack == ada.lastID {
					equal(t, "the table with the ack", picture(state), step.table)
					equal(t, "the balance with the ack", state.You.Balance, step.balance)
				}
			}
		}
	})
}

func TestEveryoneBetsAndInsuresAtOnce(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		guests := []*guest{r.seat("Ada", 0), r.seat("Bob", 1), r.seat("Cy", 2)}
		together := func(command func(seat int) wire.Command) {
			var senders sync.WaitGroup
			for seat, g := range guests {
				g.lastID++
				c := command(seat)
				c.ID, c.Round = g.lastID, 1
				senders.Go(func() { g.viewer.Send(c) })
			}
			senders.Wait()
			pass(0)
			for _, g := range guests {
				equal(t, g.name+" has an ack", g.acked(), true)
			}
		}
		r.shoe.Stack("TH 9H 8H AC TD 9D 8D KC")
		together(func(seat int) wire.Command { return bet(seat, 100*(seat+1)) })
		together(func(int) wire.Command { return deal })
		guests[0].sees("insurance [AC]; 0 Ada 100 [TH TD] asked; 1 Bob 200 [9H 9D] asked; 2 Cy 300 [8H 8D] asked")
		together(func(seat int) wire.Command { return insure(seat, []int{50, 0, 150}[seat]) })
		guests[0].seesResult("[AC KC]; 0 [TH TD] +0; 1 [9H 9D] -200; 2 [8H 8D] +0")
		equal(t, "the moves", guests[0].state().Result.Moves, []string{"insure:50", "decline", "insure:150"})
	})
}

func TestASeatThatCannotAffordInsuranceIsNotWaitedFor(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0, 1, 2)
		r.shoe.Stack("TH 9H 8H AC TD 9D 8D 7C")
		ada.does(bet(0, 500), bet(1, 200), bet(2, 200), deal)
		equal(t, "the offers", ada.state().You.Insurance, []table.Offer{{Seat: 1, Min: 100, Max: 100}, {Seat: 2, Min: 100, Max: 100}})
		ada.does(insure(2, 100))
		ada.sees("playing [AC]; 0 Ada 500 [TH TD]*; 1 Ada 200 [9H 9D]; 2 Ada 200 [8H 8D] insured 100")
		equal(t, "timed out", ada.state().You.TimedOut, false)
	})
}

func TestPartialInsuranceGoesUpToTheChipsThatAreFree(t *testing.T) {
	at(t, table.Jackpot(), func(r *testTable) {
		ada := r.seat("Ada", 0, 1)
		r.shoe.Stack("TH 9H AC TD 9D KC")
		ada.does(bet(0, 500), bet(1, 470), deal, insure(1, 7))
		equal(t, "the offers", ada.state().You.Insurance, []table.Offer{{Seat: 0, Min: 1, Max: 23}})
		ada.isRefused(insure(0, 24), table.NotEnoughChips)
		ada.does(insure(0, 23))
		ada.has(90)
	})
}

func TestAResultProvesItsDeal(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 4, 1)
		commit := ada.state().Commit
		first, second := bet(1, 10), bet(4, 20)
		first.Nonce, second.Nonce = table.Nonce{1}, table.Nonce{4}
		r.shoe.Stack("TH TS 9C TD TC 9D")
		ada.does(second, first, deal, stand, stand)

		state := ada.state()
		result := state.Result
		equal(t, "the rounds", []int{result.Round, state.Round}, []int{1, 2})
		equal(t, "the commits", []table.Commit{result.Commit, result.Secret.Commit()}, []table.Commit{commit, commit})
		equal(t, "the bets", result.Bets, []int{10, 20})
		equal(t, "the nonces", result.Nonces, []table.Nonce{{1}, {4}})
		equal(t, "the seed", result.Seed, result.Secret.Seed([]table.Bet{{Nonce: first.Nonce}, {Nonce: second.Nonce}}))
		equal(t, "the next round reuses the secret", state.Commit == commit, false)
	})
}

func TestThePotGrowsIsSharedAndStartsAgain(t *testing.T) {
	at(t, table.Jackpot(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		equal(t, "a new pot", ada.state().Pot, 1000)
		ada.loses(100)
		bob := r.seat("Bob", 1, 2, 3)
		r.deal("AS JS AH TH 9C JS AS JH TD 9D", ada, bob)
		equal(t, "the pot after five seats", []int{ada.state().Pot, r.hub.Summary().Pot}, []int{1005, 1005})

		bob.does(stand)
		ada.seesResult("[9C 9D]; 0 [AS JS] +652; 1 [JS AS] +652; 2 [AH JH] +150; 3 [TH TD] +100")
		ada.has(1552)
		equal(t, "the next pot", ada.state().Pot, 1001)
		r.restart()
		equal(t, "the pot after a restart", r.watch().state().Pot, 1001)
	})
}

func TestATableWithoutTheJackpotHasNoPot(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		r.deal("AS 9C JS 9D", ada)
		ada.seesResult("[9C 9D]; 0 [AS JS] +150")
		equal(t, "the pot", ada.state().Pot, 0)
	})
}

func TestResetNeedsUnderTenChipsAndNothingAtStake(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, elsewhere := r.seat("Ada", 0), r.open("SIDE", table.Classic()).join("Ada")
		ada.loses(500, 490)
		ada.isRefused(reset, wire.CannotReset)
		ada.does(bet(0, 10))
		elsewhere.has(0)
		elsewhere.isRefused(reset, wire.CannotReset)

		ada.loses(10)
		equal(t, "can reset", elsewhere.state().You.CanReset, true)
		elsewhere.does(reset)
		ada.has(1000)
		ada.isRefused(reset, wire.CannotReset)
		r.restart()
		account := r.account("Ada")
		equal(t, "balance, losses, resets", []int{account.Balance, account.Stats.Losses, account.Stats.Resets}, []int{1000, 3, 1})
	})
}

func TestOneBalanceServesTwoTables(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		here, there := r.seat("Ada", 0), r.open("SIDE", table.Jackpot()).seat("Ada", 0, 1)
		r.shoe.Stack("5H 9C 6D 9D TS")
		here.does(bet(0, 300), deal)
		there.has(700)
		there.does(bet(0, 500))
		there.isRefused(bet(1, 210), table.NotEnoughChips)
		equal(t, "double", here.state().You.Moves.Double, table.Option{Reason: table.NotEnoughChips})
		here.isRefused(double, table.NotEnoughChips)

		there.does(bet(0, 400))
		equal(t, "double", here.state().You.Moves.Double, table.Option{Allowed: true})
		here.does(double)
		here.has(1200)
		there.has(1200)
		there.sees("betting; 0 Ada 400; 1 Ada")
	})
}

func TestABetElsewhereCanEndTheWaitForInsurance(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		here, there := r.seat("Ada", 0), r.open("SIDE", table.Classic()).seat("Ada", 0)
		r.shoe.Stack("TH AC TD 7C")
		here.does(bet(0, 500), deal)
		there.does(bet(0, 260))
		here.sees("playing [AC]; 0 Ada 500 [TH TD]*")
	})
}

func TestTwoTablesAtOnceCannotSpendTheSameChips(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		here, there := r.seat("Ada", 0, 1), r.open("SIDE", table.Classic()).seat("Ada", 0)
		here.does(bet(1, 400))
		for range 20 {
			var senders sync.WaitGroup
			for _, g := range []*guest{here, there} {
				g.lastID++
				senders.Go(func() { g.viewer.Send(wire.Command{Type: wire.Bet, ID: g.lastID, Round: 1, Amount: 500}) })
			}
			senders.Wait()
			pass(0)
			equal(t, "exactly one bet was taken", here.acked() != there.acked(), true)
			here.has(100)
			here.does(bet(0, 0))
			there.does(bet(0, 0))
		}
	})
}
