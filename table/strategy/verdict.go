package strategy

// Verdict sums up one player's decisions in a round.
type Verdict struct {
	Decisions int `json:"decisions"`
	// Mistakes lists the decisions that differed from basic strategy, in the order made.
	Mistakes []Decision `json:"mistakes,omitempty"`
	// Departures lists those in which a move beat the chart's for the cards left in a shoe that lasts.
	Departures []Decision `json:"departures,omitempty"`
}

// Sum turns a [Solution.Review] into a verdict.
func Sum(decisions []Decision) Verdict {
	verdict := Verdict{Decisions: len(decisions)}
	for _, decision := range decisions {
		if decision.Played != decision.Best {
			verdict.Mistakes = append(verdict.Mistakes, decision)
		} else if decision.Better != "" {
			verdict.Departures = append(verdict.Departures, decision)
		}
	}
	return verdict
}
