package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/blackjack/blackjack/persist"
)

// stepCalls are the system calls by which a file gets its bytes, its size or its name, or loses that.
var stepCalls = []uint64{
	unix.SYS_PWRITE64, unix.SYS_COPY_FILE_RANGE, unix.SYS_FTRUNCATE, unix.SYS_FSYNC, unix.SYS_FDATASYNC,
	unix.SYS_MKDIRAT, unix.SYS_LINKAT, unix.SYS_RENAMEAT, unix.SYS_RENAMEAT2, unix.SYS_UNLINKAT,
}

// enteredCall is the number of the system call at whose start a traced thread has stopped.
func enteredCall(thread int) (number uint64, entering bool) {
	var info struct {
		op        uint8
		_         [23]byte
		number    uint64
		arguments [6]uint64
	}
	_, _, failure := unix.Syscall6(unix.SYS_PTRACE, unix.PTRACE_GET_SYSCALL_INFO, uintptr(thread), unsafe.Sizeof(info), uintptr(unsafe.Pointer(&info)), 0, 0)
	return info.number, failure == 0 && info.op == unix.PTRACE_SYSCALL_INFO_ENTRY
}

// killAtStep runs the program under ptrace, and kills it as it is about to take that step. A run of one call counts as one step.
// A server is asked to stop once it listens. It reports false if the program ended first.
func killAtStep(t *testing.T, step int, binary string, args ...string) (killed bool) {
	runtime.LockOSThread() // Only the thread that started it may trace it.
	defer runtime.UnlockOSThread()
	program := exec.Command(binary, args...)
	program.SysProcAttr = &syscall.SysProcAttr{Ptrace: true, Setpgid: true}
	succeed(t, program.Start())
	defer func() { _ = program.Process.Release() }()
	for pid, last, begun := program.Process.Pid, uint64(0), false; ; begun = true {
		var status unix.WaitStatus
		thread, err := unix.Wait4(-pid, &status, unix.WALL, nil)
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if succeed(t, err); thread == pid && !status.Stopped() {
			if !killed && status.ExitStatus() != 0 {
				t.Fatalf("%v ended with status %#x", args, status)
			}
			return killed
		}
		if !begun {
			succeed(t, unix.PtraceSetOptions(pid, unix.PTRACE_O_TRACECLONE|unix.PTRACE_O_TRACESYSGOOD|unix.PTRACE_O_EXITKILL))
		}
		switch call, entering := enteredCall(thread); {
		case entering && call == unix.SYS_LISTEN:
			succeed(t, unix.Kill(pid, unix.SIGTERM))
		case entering && call != last && slices.Contains(stepCalls, call):
			if last, step = call, step-1; step == 0 {
				killed = unix.Kill(pid, unix.SIGKILL) == nil
			}
		}
		signal := status.StopSignal()
		if signal&^0x80 == unix.SIGTRAP || signal == unix.SIGSTOP {
			signal = 0 // These are the tracing's own.
		}
		_ = unix.PtraceSyscall(thread, int(signal)) // It may have ended.
	}
}

// atEveryStep kills a command in a fresh copy of a folder at each of its steps in turn, and has what is left checked.
func atEveryStep(t *testing.T, binary, folder string, args []string, check func(dir string)) {
	step := 1
	for killed := true; killed && !t.Failed(); step++ {
		dir := filepath.Join(t.TempDir(), "data")
		succeed(t, os.CopyFS(dir, os.DirFS(folder)))
		killed = killAtStep(t, step, binary, slices.Concat(args[:1], []string{"--data", dir}, args[1:])...)
		check(dir)
	}
	if t.Logf("%d kills", step-2); step < 8 {
		t.Error("that is too few to have been every step")
	}
}

func TestAKillAtAnyStepLeavesAWholeStore(t *testing.T) {
	binary, serve := buildBinary(t), []string{"serve", "--addr", "127.0.0.1:0"}
	oldFolder, old := releasedStore(t)
	folder, _ := releasedStore(t)
	startAndStop(t, folder)
	sound := contents(t, persist.File(folder))
	_, audit, _ := strings.Cut(wantOutput(t, releasedAudit, "check", "--data", folder), "\n")
	wantWhole := func(t *testing.T, dir string) {
		wantOutput(t, audit, "check", "--data", dir)
		snapshots, _ := filepath.Glob(filepath.Join(dir, "snapshots", "*.db"))
		for _, snapshot := range snapshots {
			wantOutput(t, audit, "check", "--data", dir, snapshot)
		}
	}

	t.Run("of an upgrade and the snapshots after it", func(t *testing.T) {
		atEveryStep(t, binary, oldFolder, serve, func(dir string) {
			wantWhole(t, dir)
			startAndStop(t, dir)
			if wantWhole(t, dir); !bytes.Equal(contents(t, persist.File(dir)+".format1"), old) {
				t.Error("the old file is not kept")
			}
		})
	})
	t.Run("of a restore", func(t *testing.T) {
		atEveryStep(t, binary, folder, []string{"restore", persist.File(oldFolder)}, func(dir string) { wantWhole(t, dir) })
	})
	t.Run("of a repair", func(t *testing.T) {
		damaged := sound[:3*os.Getpagesize()]
		succeed(t, os.WriteFile(persist.File(folder), damaged, 0o600))
		atEveryStep(t, binary, folder, []string{"repair"}, func(dir string) {
			if bytes.Equal(contents(t, persist.File(dir)), damaged) {
				wantOutput(t, "Repaired", "repair", "--data", dir)
			}
			kept, _ := filepath.Glob(persist.File(dir) + ".damaged-*")
			if wantWhole(t, dir); len(kept) == 0 || !bytes.Equal(contents(t, kept[0]), damaged) || strings.Contains(fileNames(t, dir), "draft") {
				t.Errorf("want the damaged file and no draft among %s", fileNames(t, dir))
			}
		})
	})
}
