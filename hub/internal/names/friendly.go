package names

import (
	"hash/crc32"
	"regexp"
	"strings"
)

// A made-up name is a mood and an animal. Clients translate each by its word.
var (
	Moods = strings.Fields(`Amber Bold Brave Breezy Bright Calm Cheery Clever Cosy Daring Dapper Eager Fancy Gentle
		Golden Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Quick Sleek Snappy Sunny Swift Witty`)
	Animals = strings.Fields(`Badger Bear Bison Crane Dingo Dove Eagle Finch Fox Gecko Hare Heron Ibis Koala Lark Lemur
		Lion Llama Lynx Moose Newt Otter Owl Panda Puffin Quail Raven Robin Seal Tiger Wren Zebra`)
)

// Friendly is the name of a player who has chosen none. An ID always gives the
// same one, so it needs no storing.
func Friendly(playerID string) string {
	n := int(crc32.ChecksumIEEE([]byte(playerID)) >> 1)
	return Moods[n%len(Moods)] + " " + Animals[n/len(Moods)%len(Animals)]
}

// Shown is the name that a player goes by.
func Shown(chosen, playerID string) string {
	if chosen != "" {
		return chosen
	}
	return Friendly(playerID)
}

// numbered matches what [Apart] adds.
var numbered = regexp.MustCompile(`^ \(\d+\)$`)

// MadeUp reports whether a label is that player's [Friendly] name, numbered or not.
// It is for where only the label was kept, since it cannot tell if they typed that very name.
func MadeUp(label, playerID string) bool {
	rest, found := strings.CutPrefix(label, Friendly(playerID))
	return found && (rest == "" || numbered.MatchString(rest))
}
