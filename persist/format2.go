package persist

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table/phrase"
)

// Format 2 stores sentences as phrases. A name that the server made up has its phrase beside it.
// A new history entry has the coach's reason as a phrase alone, and an older one keeps its English.

func markMadeUpNames(tx *bolt.Tx) error {
	return errors.Join(markTableNames(tx), markTournamentName(tx))
}

func markTableNames(tx *bolt.Tx) error {
	tables := map[string]fields{} // A bucket must not change while it is walked.
	err := each(tx, []byte("tables"), func(code []byte, t fields) error {
		tables[string(code)] = t
		return nil
	})
	for code, t := range tables {
		err = errors.Join(err, markName(tx, "tables", code, t, madeUpTableNames(t)...))
	}
	return err
}

func markTournamentName(tx *bolt.Tx) error {
	t, _, err := get[fields](tx, []byte("meta"), []byte("tournament"))
	if err != nil {
		return err
	}
	return markName(tx, "meta", "tournament", t, phrase.New("tournament.default_name", "Tournament"))
}

// madeUpTableNames lists what the server may have called a table of format 1.
func madeUpTableNames(t fields) []phrase.Sentence {
	names := []phrase.Sentence{phrase.New("table.by_code", "Table {code}", t.text("code"))}
	switch standing, ruleSet := t.text("standing"), t.text("rule_set"); {
	case t.has("heat"):
		names = append(names, phrase.New("table.final", "Final table"))
		if number, err := strconv.Atoi(strings.TrimPrefix(t.text("name"), "Table ")); err == nil && number > 0 {
			names = append(names, phrase.New("table.heat", "Table {number}", number))
		}
	case standing == "Classic" && ruleSet == "classic":
		names = append(names, phrase.New("table.classic", "Classic"))
	case standing == "Jackpot" && ruleSet == "jackpot":
		names = append(names, phrase.New("table.jackpot", "Jackpot"))
	}
	return names
}

// markName saves the record with a phrase for its name, if that name is one of madeUp.
func markName(tx *bolt.Tx, bucket, key string, record fields, madeUp ...phrase.Sentence) error {
	at := slices.IndexFunc(madeUp, func(name phrase.Sentence) bool { return name.English == record.text("name") })
	if at < 0 {
		return nil
	}
	stored := struct {
		Key  string          `json:"key"`
		Args json.RawMessage `json:"args,omitempty"`
	}{madeUp[at].Key, json.RawMessage(madeUp[at].Args)}
	if err := record.set("name_phrase", stored); err != nil {
		return err
	}
	return put(tx, []byte(bucket), []byte(key), record)
}
