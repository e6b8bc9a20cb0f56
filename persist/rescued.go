package persist

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/internal/shell"
)

// rescued is in the name of a file in which a server saved its store, when the store's own file was replaced or written over.
const rescued = "rescued"

// rescuedIn lists the stores that servers have saved under another name.
func rescuedIn(dir string) (paths []string) {
	names, _ := fs.Glob(os.DirFS(dir), fileName+"."+rescued+"-*") // The pattern is sound.
	for _, name := range names {
		paths = append(paths, filepath.Join(dir, name))
	}
	return paths
}

// runsRescued reports whether a server is playing on in one of them.
func runsRescued(dir string) bool { return slices.ContainsFunc(rescuedIn(dir), inUse) }

// lastRescuedIn is the newest of them, and empty if there is none.
func lastRescuedIn(dir string) string { return slices.Max(append(rescuedIn(dir), "")) }

func restoreCommand(dir, file string) string { return shell.Command("restore", dir, file) }

// restoreRescued is the command that restores the last of them, and empty if there is none.
func restoreRescued(dir string) string {
	if file := lastRescuedIn(dir); file != "" {
		return restoreCommand(dir, file)
	}
	return ""
}

// retireRescued renames the rescued stores that have served their purpose, or each start would offer them again.
func retireRescued(dir string, served func(path string) bool) {
	for _, path := range rescuedIn(dir) {
		if served(path) {
			_ = os.Rename(path, besideName(File(dir), "restored")) // One that stays is only offered again.
		}
	}
}

// sameRecords reports whether two stores differ in nothing but their tables, to which every repair gives new secrets.
func sameRecords(a, b string) bool {
	return sameOutput(func(to io.Writer) error { return writeRecords(a, to) }, func(to io.Writer) error { return writeRecords(b, to) })
}

func writeRecords(path string, to io.Writer) error {
	return inspect(path, func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, bucket *bolt.Bucket) error {
			if bytes.Equal(name, tablesBucket) || bytes.Equal(name, journalBucket) {
				return nil
			}
			return bucket.ForEach(func(key, value []byte) error {
				_, err := to.Write(slices.Concat(name, key, value))
				return err
			})
		})
	})
}
