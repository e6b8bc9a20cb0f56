package bench

import (
	"errors"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/blackjack/blackjack/persist"
)

// BenchmarkRepair runs the real program on a store of 100,000 players, and reports its peak memory.
func BenchmarkRepair(b *testing.B) {
	check := func(err error) {
		if b.Helper(); err != nil {
			b.Fatal(err)
		}
	}
	binary, bare, guarded := filepath.Join(b.TempDir(), "blackjack"), b.TempDir(), b.TempDir()
	check(exec.Command("go", "build", "-o", binary, "../../cmd/blackjack").Run())
	_, err := fillStore(b.Context(), bare, Options{Tables: 100, History: 50, StoredPlayers: 100_000})
	check(errors.Join(err, os.CopyFS(guarded, os.DirFS(bare))))
	store, err := persist.Open(guarded, persist.Options{Guard: slog.New(slog.DiscardHandler)})
	check(err)
	check(store.Close())

	zeros := make([]byte, os.Getpagesize())
	for name, harm := range map[string]func(*os.File, int64) error{
		"a zeroed header": func(file *os.File, _ int64) error { _, err := file.Write(zeros); return err },
		"a zeroed run":    func(file *os.File, size int64) error { _, err := file.WriteAt(make([]byte, 1<<20), size/3); return err },
		"cut in half":     func(file *os.File, size int64) error { return file.Truncate(size / 2) },
	} {
		for setting, folder := range map[string]string{"with a snapshot": guarded, "without": bare} {
			b.Run(name+" "+setting, func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					dir := b.TempDir()
					check(os.CopyFS(dir, os.DirFS(folder)))
					file, err := os.OpenFile(persist.File(dir), os.O_RDWR, 0)
					check(err)
					info, err := file.Stat()
					check(errors.Join(err, harm(file, info.Size()), file.Close()))
					b.StartTimer()
					repair := exec.Command(binary, "repair", "--data", dir)
					check(repair.Run())
					b.ReportMetric(float64(repair.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1000, "MB")
					b.ReportMetric(float64(info.Size())/1e6, "MB-store")
				}
			})
		}
	}
}
