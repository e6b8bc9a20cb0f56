package strategy

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/table/tabletest"
)

func TestWhyFitsTheCase(t *testing.T) {
	for _, c := range []struct{ rules, cards, move, want string }{
		{"classic", "TS 6H 6D 9C", "hit", "A card busts 16 about 61% of the time, so leave the risk to the dealer, who busts 42% from a 6."},
		{"classic", "TS 7H 6D 9C", "stand", "Standing on 16 wins only if the dealer busts, which happens just 26% of the time from a 7."},
		{"classic decks=1", "7S TH 7D 9C", "hit", "A card busts 14 about 47% of the time, and too few cards improve it to be worth that risk."},
		{"classic", "5S 6H 5D 9C", "split", "A pair of 5s is a 10, a strong total to draw to, while each 5 alone is a weak start."},
		{"classic", "8S 6H 8D 9C", "stand", "Standing on 16 wins only if the dealer busts (42% from a 6), and two hands from 8 do better."},
		{"classic", "8S 6H 8D 9C", "hit", "16 is a weak total that a card busts 61% of the time, and two hands from 8 do better."},
		{"classic", "8S 6H 8D 9C", "double", "Doubling 16 busts 61% of the time, while a split puts the same chips on two fresh hands."},
		{"jackpot", "AS 6H 7D 9C", "double", "A doubled ace counts only 1 at this table, so your soft 18 becomes 8 with just one card to come."},
		{"jackpot", "6S TH 5D 9C", "double", "The dealer has not looked for blackjack, has one 8% of the time, and would take the whole doubled bet."},
		{"classic", "TS AH 9D 9C", "insure:50", "Insurance must win 1 time in 3 to break even, and the dealer has blackjack only 31% of the time."},
		{"classic", "TS AH AD 9C", "insure:50", "Even with your blackjack, insurance must win 1 time in 3 to break even, and it wins only 31%."},
	} {
		rules := rulesOf(t, c.rules)
		got, err := solved(rules).Review(recordOf(t, rules, 900, c.move), stacked(tabletest.Cards(c.cards)), "ada")
		if err != nil || len(got) != 1 || got[0].Why != c.want || Explain(got[0].WhyPhrase) != c.want {
			t.Errorf("%s %s %s: got %+v and %v, want %q", c.rules, c.cards, c.move, got, err, c.want)
		}
	}
}

// claims holds what must be so for a sentence to say these words.
var claims = map[string]func(m matchup) bool{
	"cannot bust":              func(m matchup) bool { return !m.count.Plus(ten).Bust() },
	"oft ":                     func(m matchup) bool { return m.count.Soft() },
	"only 1 ":                  func(m matchup) bool { return m.rules.DoubledAcesLow && m.played == double && m.count.Soft() },
	"not looked":               func(m matchup) bool { return !m.rules.Looks(m.up) && (m.up == ace || m.up == ten) },
	"only if the dealer busts": func(m matchup) bool { return m.count.Total() <= lowestStand },
	"loses unless":             func(m matchup) bool { return m.count.Total() < lowestStand },
	"leave the risk":           func(m matchup) bool { return m.weakDealer() },
	"pays to":                  func(m matchup) bool { return m.values[double] > 0 },
	"favourite":                func(m matchup) bool { return m.values[double] > 0 },
	"so bet more":              func(m matchup) bool { return m.values[double] > 0 && m.weakDealer() },
	"good enough":              func(m matchup) bool { return m.count.Soft() && m.count.Total() > lowestStand },
	"freedom to draw":          func(m matchup) bool { return m.best == hit && m.values[hit] > m.values[double]/2 },
	"poor total":               func(m matchup) bool { return m.values[m.played] < 0 },
	"already ahead":            func(m matchup) bool { return m.values[stand] > 0 },
	"earns more":               func(m matchup) bool { return m.values[m.best] > 0 },
	"Playing on":               func(m matchup) bool { return m.values[m.best] < 0 },
	"Standing":                 func(m matchup) bool { return m.played == stand },
	"that a card busts":        func(m matchup) bool { return m.played == hit },
	"Doubling":                 func(m matchup) bool { return m.played == double },
}

// everyMistake visits each wrong move on each hand, whether or not it is from a
// split and whether or not its player has chips to spare.
func everyMistake(s *Solution, visit func(matchup)) {
	for _, h := range s.hands {
		openings := []open{openAtFirst(s.rules, h)}
		if h.size() == 2 {
			poor := openings[0]
			poor[double], poor[split] = false, false
			openings = append(openings, poor, openOn(s.rules, h, true))
		}
		for _, up := range upCards {
			for _, o := range openings {
				for played := range moveCount {
					if m := s.weigh(h, up, 1, o, played); o[played] && m.loss() > 0 {
						visit(m)
					}
				}
			}
		}
	}
}

// With -v this prints a sample of each kind of sentence.
func TestEveryMistakeGetsATrueSentence(t *testing.T) {
	figures := regexp.MustCompile(`an? (ace|\d+)|[\d.]*\d`)
	broken := regexp.MustCompile(`%!|NaN|-\d| 0%|\. `)
	kinds, movePairs := map[string]bool{}, map[[2]move]bool{}
	for _, name := range everyKind {
		everyMistake(solved(rulesOf(t, name)), func(m matchup) {
			sentence := m.why()
			why, sample := sentence.English, m.hand.size() <= 3
			describe := func() string {
				return fmt.Sprintf("%.7s %s %s, not %s: %s", name, rowOf(m.hand, m.hand.pair() != 0).cell(m.up), tableMoves[m.best], tableMoves[m.played], why)
			}
			if len(why) < 40 || len(why) > 110 || !strings.HasSuffix(why, ".") || sample && broken.MatchString(why) {
				t.Fatalf("not one short sentence: %s", describe())
			}
			if again := Explain(sentence.Phrase); again != why {
				t.Fatalf("its phrase reads %q: %s", again, describe())
			}
			for words, holds := range claims {
				if strings.Contains(why, words) && !holds(m) {
					t.Fatalf("%q is untrue: %s", words, describe())
				}
			}
			movePairs[[2]move{m.played, m.best}] = true
			if !sample {
				return
			}
			if kind := fmt.Sprint(m.played, m.best, figures.ReplaceAllString(why, "")); !kinds[kind] {
				kinds[kind] = true
				t.Log(describe())
			}
		})
	}
	if want := len(tableMoves) * (len(tableMoves) - 1); len(movePairs) != want {
		t.Errorf("met %d pairs of a wrong and a right move, want %d", len(movePairs), want)
	}
}

func TestCloseSharesAreToldApart(t *testing.T) {
	if a, b := percents(0.5031, 0.5); a != "50.3" || b != "50.0" {
		t.Errorf("got %s and %s", a, b)
	}
}
