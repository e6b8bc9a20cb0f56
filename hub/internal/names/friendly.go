package names

import (
	"hash/crc32"
	"strings"
)

var (
	moods = strings.Fields(`Amber Bold Brave Breezy Bright Calm Cheery Clever Cosy Daring Dapper Eager Fancy Gentle
		Golden Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Quick Sleek Snappy Sunny Swift Witty`)
	animals = strings.Fields(`Badger Bear Bison Crane Dingo Dove Eagle Finch Fox Gecko Hare Heron Ibis Koala Lark Lemur
		Lion Llama Lynx Moose Newt Otter Owl Panda Puffin Quail Raven Robin Seal Tiger Wren Zebra`)
)

// Friendly is the name of a player who has chosen none. An ID always gives the
// same one, so it needs no storing.
func Friendly(playerID string) string {
	n := int(crc32.ChecksumIEEE([]byte(playerID)) >> 1)
	return moods[n%len(moods)] + " " + animals[n/len(moods)%len(animals)]
}

// Shown is the name that a player goes by.
func Shown(chosen, playerID string) string {
	if chosen != "" {
		return chosen
	}
	return Friendly(playerID)
}
