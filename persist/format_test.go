package persist

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

// releasedStore is a folder with the store that the released program left when it was killed in mid-round.
func releasedStore(t *testing.T) (dir string) {
	packed := must(os.ReadFile("../hub/httpapi/testdata/format1.db.gz"))
	return storeOf(t, must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed))))))
}

// withMigrations makes the test's program a later version.
func withMigrations(t *testing.T, later ...migration) {
	before := migrations
	migrations = slices.Concat(before, later)
	t.Cleanup(func() { migrations = before })
}

// records holds every value of a store as "bucket/key", without its checksum.
func records(t *testing.T, path string) map[string]string {
	t.Helper()
	all := map[string]string{}
	check(t, inspect(path, func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, bucket *bolt.Bucket) error {
			return bucket.ForEach(func(key, value []byte) error {
				if body, err := unseal(key, value); err == nil {
					value = body
				}
				all[string(name)+"/"+string(key)] = string(value)
				return nil
			})
		})
	}))
	return all
}

func fieldsOf(record string) fields { return parse[fields](record) }

func parse[T any](record string) T { return must(decode[T](nil, nil, seal(nil, []byte(record)))) }

func TestFormat2AddsPhrasesToTheReleasedStoreAndChangesNothingElse(t *testing.T) {
	dir := releasedStore(t)
	before := records(t, File(dir))
	store := open(t, dir, Options{})
	check(t, store.Close())
	after := records(t, File(dir))

	for code, want := range map[string]string{"TWPF": "table.classic", "FF7X": "table.jackpot", "YHJH": "table.final"} {
		key := "tables/" + code
		if got := parse[Table](after[key]).NamePhrase; got != (phrase.Phrase{Key: want}) {
			t.Errorf("%s has the phrase %v, want %s", code, got, want)
		}
		others := fieldsOf(after[key])
		if delete(others, "name_phrase"); !reflect.DeepEqual(others, fieldsOf(before[key])) {
			t.Errorf("%s changed from %s to %s", code, before[key], after[key])
		}
		after[key] = before[key]
	}
	if before["meta/format"] = after["meta/format"]; !maps.Equal(before, after) {
		t.Errorf("other records changed from %q to %q", before, after)
	}
}

func TestFormat2MarksOnlyNamesThatTheServerMadeUp(t *testing.T) {
	const unknown = `"later":{"big":12345678901234567890123,"exact":1.10}`
	for _, c := range []struct{ at, record, want string }{
		{"tables/KXQB", `"code":"KXQB","name":"Table KXQB"`, `{"key":"table.by_code","args":{"code":"KXQB"}}`},
		{"tables/KXQB", `"code":"KXQB","name":"Table KXQD"`, ""},
		{"tables/KXQB", `"name":"Table 12","heat":{}`, `{"key":"table.heat","args":{"number":12}}`},
		{"tables/KXQB", `"name":"Table 012","heat":{}`, ""},
		{"tables/KXQB", `"name":"Table -1","heat":{}`, ""},
		{"tables/KXQB", `"name":"12","heat":{}`, ""},
		{"tables/KXQB", `"name":"Table 12"`, ""},
		{"tables/KXQB", `"name":"Final table","heat":{}`, `{"key":"table.final"}`},
		{"tables/KXQB", `"name":"Final table","heat":null`, ""},
		{"tables/KXQB", `"name":"Classic","standing":"Classic","rule_set":"classic"`, `{"key":"table.classic"}`},
		{"tables/KXQB", `"name":"Jackpot","standing":"Jackpot","rule_set":"jackpot"`, `{"key":"table.jackpot"}`},
		{"tables/KXQB", `"name":"Kitchen","standing":"Classic","rule_set":"classic"`, ""},
		{"tables/KXQB", `"name":"Classic","standing":"Kitchen","rule_set":"classic"`, ""},
		{"tables/KXQB", `"name":"Classic","standing":"Classic","rule_set":"jackpot"`, ""},
		{"tables/KXQB", `"name":"Jackpot","standing":"Jackpot","rule_set":"classic"`, ""},
		{"tables/KXQB", `"name":"Jackpot","owner":"ada","rule_set":"jackpot"`, ""},
		{"meta/tournament", `"name":"Tournament"`, `{"key":"tournament.default_name"}`},
		{"meta/tournament", `"name":"Cup"`, ""},
	} {
		path, record := File(releasedStore(t)), "{"+c.record+","+unknown+"}"
		bucket, key, _ := strings.Cut(c.at, "/")
		check(t, updateFile(path, func(tx *bolt.Tx) error {
			return errors.Join(put(tx, []byte(bucket), []byte(key), json.RawMessage(record)), migrations[2].apply(tx))
		}))
		want := fieldsOf(record)
		if c.want != "" {
			want["name_phrase"] = json.RawMessage(c.want)
		}
		if got := records(t, path)[c.at]; !reflect.DeepEqual(fieldsOf(got), want) {
			t.Errorf("%s became %s, want the phrase %q", record, got, c.want)
		}
	}
}

func TestAnOldStoreOpensWithItsTournamentClearedOrNeverMade(t *testing.T) {
	for _, change := range []func(*bolt.Tx) error{
		func(tx *bolt.Tx) error { return put(tx, metaBucket, tournamentKey, nil) },
		func(tx *bolt.Tx) error { return tx.Bucket(metaBucket).Delete(tournamentKey) },
	} {
		dir := releasedStore(t)
		check(t, updateFile(File(dir), change))
		if got := must(open(t, dir, Options{}).Tournament()); got != nil {
			t.Errorf("got the tournament %+v", got)
		}
	}
}

func TestALaterFormatAddsABucketWithOneEntry(t *testing.T) {
	fromRelease, fromToday, fresh := releasedStore(t), t.TempDir(), t.TempDir()
	check(t, open(t, fromToday, Options{}).Close())
	today, key := latestFormat(), []byte("gold")
	withMigrations(t,
		migration{adds: []string{"medals"}},
		migration{adds: []string{"emotes"}, rewrite: func(tx *bolt.Tx) error { return put(tx, []byte("medals"), key, 1) }})

	for dir, want := range map[string]int{fromRelease: 1, fromToday: today} {
		if audit, err := Check(File(dir), table.Shuffle); err != nil || audit.OlderFormat != want {
			t.Errorf("checking format %d: got %+v, %v", want, audit, err)
		}
	}
	for _, dir := range []string{fromRelease, fromToday, fresh} {
		check(t, open(t, dir, Options{}).Close())
		if got := records(t, File(dir))["medals/gold"]; got != "1\n" {
			t.Errorf("the last migration left %q", got)
		}
		check(t, updateFile(File(dir), func(tx *bolt.Tx) error { return tx.DeleteBucket([]byte("emotes")) }))
		if _, err := Open(dir, Options{}); !errors.Is(err, ErrDamaged) || !strings.Contains(err.Error(), "the emotes are missing") {
			t.Errorf("without a bucket of its own format: %v", err)
		}
	}
}
