//go:build deploy

package compat

import (
	"bytes"
	"encoding/json"
	"hash/crc32"
	"testing"

	"github.com/tidwall/gjson"
	bolt "go.etcd.io/bbolt"
)

// keptFor has a gjson path for each thing that a store must hold, or else its test would prove less than it seems to.
var keptFor = map[string]string{
	"a round in play":                `tables.@values.#(owner!="tournament")#|#(dealt)`,
	"a tournament's hand in play":    `tables.@values.#(heat.played>0)#|#(dealt)`,
	"a running tournament":           `meta.tournament.tables.0`,
	"a linked device":                `links.@values.0`,
	"a recovery code":                `recovery.@values.0`,
	"a password":                     `meta.party.password`,
	"a mute":                         `meta.party.sanctions.@values.#(muted==true)`,
	"a kick":                         `meta.party.sanctions.@values.#(kicked_from.#>0)`,
	"a ban":                          `meta.party.sanctions.@values.#(banned==true)`,
	"house rules":                    `tables.@values.#(rules.surrender==true)`,
	"a table with a made-up name":    `tables.@values.#(name%"Table ????")`,
	"a renamed standing table":       `tables.@values.#(standing=="Jackpot")#|#(name!="Jackpot")`,
	"a bot's seat":                   `tables.@values.#.seats|@flatten|#(player%"bot:*")`,
	"a mistake in a round's verdict": `rounds.@values.#(verdict.mistakes.0.why)`,
	"a count of mistakes":            `mistakes.@values.#(times>0)`,
}

// inspect reads the file itself, since package persist would merge the journal into the tables.
func inspect(t *testing.T, file string) {
	records := recordsIn(t, file)
	for what, path := range keptFor {
		if !records.Get(path).Exists() {
			t.Errorf("the store lacks %s", what)
		}
	}
	for _, table := range records.Get(`tables.@values.#(dealt)#`).Array() {
		journalled := records.Get(`journal.@values.#.` + table.Get("code").Str + `|#(secret==` + table.Get("secret").Raw + `)#|@reverse|0`)
		if journalled.Get("plays.#").Int() <= table.Get("dealt.plays.#").Int() {
			t.Errorf("%s has no move that only the journal holds", table.Get("name"))
		}
	}
}

// recordsIn is a store as one JSON object: its records by bucket and key.
func recordsIn(t *testing.T, file string) gjson.Result {
	db := must(bolt.Open(file, 0, &bolt.Options{ReadOnly: true}))
	defer db.Close()
	buckets := map[string]map[string]json.RawMessage{}
	check(t, db.View(func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, bucket *bolt.Bucket) error {
			records := map[string]json.RawMessage{}
			buckets[string(name)] = records
			return bucket.ForEach(func(key, value []byte) error {
				if len(value) > crc32.Size {
					records[string(key)] = bytes.Clone(value[crc32.Size:])
				}
				return nil
			})
		})
	}))
	return gjson.ParseBytes(must(json.Marshal(buckets)))
}
