package persist

import (
	"bytes"
	"os"
	"testing"
)

// Windows can replace no file that is mapped.
func TestADamagedStoreIsNotLeftMapped(t *testing.T) {
	played, _ := playedStore(t, 2)
	sound, refused := usedPart(t, File(played)), 0
	for at := 0; at < len(sound); at += os.Getpagesize() {
		damaged := bytes.Clone(sound)
		clear(damaged[at:][:os.Getpagesize()])
		path := File(storeOf(t, damaged))
		if checkFile(path) != nil {
			refused++
		}
		if bytes.Contains(must(os.ReadFile("/proc/self/maps")), []byte(path)) {
			t.Errorf("it is, without the page at %d", at)
		}
	}
	if refused < 4 {
		t.Errorf("only %d were refused", refused)
	}
}
