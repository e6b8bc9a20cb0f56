package persist

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/blackjack/blackjack/persist/internal/pages"
	"github.com/blackjack/blackjack/persist/internal/shelf"
	"github.com/blackjack/blackjack/table"
)

const lookEvery = time.Second

func (g *guard) lookDue() <-chan time.Time {
	if g == nil {
		return nil
	}
	return g.ticker.C
}

// look makes sure that the open file still has a name on the disk, and the store's own if that is free.
// After an error nothing may be committed, since it would be lost when the process ends.
func (g *guard) look() error {
	if g == nil {
		return nil
	}
	f, home, was := g.file, File(g.dir), g.currentSafety()
	rescuedAlready := was.Mishap == Replaced && was.SavedAs == f.path && f.isAt(f.path)
	switch {
	case errors.Is(f.checkOurs(), errWrittenOver):
		g.report(WrittenOver, "")
		return errWrittenOver
	case f.isAt(home):
		if was.Mishap != "" && was.SavedAs != home { // The host has moved it back.
			f.path = home
			g.update(func(s *Safety) { s.Mishap, s.SavedAs = "", "" })
		}
		return nil
	case !exists(home):
		err := g.rescue(Deleted, home)
		if err == nil && rescuedAlready {
			_ = os.Remove(was.SavedAs) // The next start names one that stays.
		}
		return err
	case rescuedAlready:
		return nil
	default:
		return g.rescue(Replaced, besideName(home, rescued))
	}
}

func (g *guard) rescue(mishap Mishap, path string) error {
	if err := g.file.moveTo(path); err != nil {
		g.report(mishap, "")
		return fmt.Errorf("the store's file was %s, and no other can be written: %w", mishap, err)
	}
	g.changed.Store(true) // The snapshots may have gone with it.
	g.report(mishap, path)
	return nil
}

// rescueElsewhere is the last resort of a server that is stopping with its store in no file.
func (g *guard) rescueElsewhere() {
	if was := g.currentSafety(); was.SavedAs != "" || was.Mishap != Deleted && was.Mishap != Replaced {
		return
	}
	if path := besideName(File(os.TempDir()), rescued); g.file.moveTo(path) == nil {
		g.log.Error("the chips could only be saved in the temporary folder: to keep them, restore that file", "command", restoreCommand(g.dir, path))
	}
}

// report records and logs a mishap, unless it is known already, and wakes the taking of snapshots.
func (g *guard) report(mishap Mishap, savedAs string) {
	var known bool
	g.update(func(s *Safety) {
		// A file that was written over is found so at every look, even once it has been rebuilt elsewhere.
		known = savedAs == "" && s.Mishap == mishap && (s.SavedAs == "" || mishap == WrittenOver)
		if !known {
			s.Mishap, s.SavedAs = mishap, savedAs
		}
	})
	if known {
		return
	}
	g.hurry()
	switch {
	case savedAs == "":
		g.log.Error("the store's file was taken from the server, and nothing can be saved", "was", mishap)
	case mishap == Deleted:
		g.log.Warn("the store's file was deleted or moved, and has been written back", "file", savedAs)
	default:
		g.log.Error("the store's file is no longer the server's own, so the chips are saved beside it: to keep them, stop the server and restore them",
			"was", mishap, "file", savedAs, "command", restoreCommand(g.dir, savedAs))
	}
}

// moveTo copies the open file to a path that is free, and goes on with the copy.
func (f *liveFile) moveTo(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := newDraft(filepath.Dir(path), draftPattern, func(file *os.File) error {
		_, err := io.Copy(file, io.NewSectionReader(f.handle, 0, math.MaxInt64))
		return errors.Join(err, f.headers.PutBack(file, f.pageSize))
	})
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	db, err := lock(draft) // Before it has its name, by which a second server could take it.
	if err != nil {
		return err
	}
	if err := nameDraft(draft, path); err != nil {
		return errors.Join(err, db.Close())
	}
	return f.adopt(db, path)
}

// rescueWrittenOver saves what is left of the store, before a start with the other file outdates it.
func (g *guard) rescueWrittenOver() {
	if path := g.rebuildBeside(g.file.remains()); path != "" {
		g.report(WrittenOver, path)
	}
}

// rescueNewer does the same at a start, if an older file was put in the store's place while no server looked.
func (g *guard) rescueNewer() {
	if len(rescuedIn(g.dir)) == 0 && g.shelf.ChangesSince(g.shelf.Newest(), func(shelf.Change) {}) > g.file.headers.Commit() {
		g.rebuildBeside(io.NewSectionReader(nil, 0, 0))
	}
}

// rebuildBeside repairs the store into a rescued file, and returns its path, or none if that fails.
func (g *guard) rebuildBeside(remains *io.SectionReader) (path string) {
	path = besideName(File(g.dir), rescued)
	draft, repaired, err := rebuild(g.dir, g.dir, remains, table.Shuffle)
	if err == nil {
		defer os.Remove(draft)
		err = nameDraft(draft, path)
	}
	if err != nil {
		g.log.Error("the store cannot be rebuilt from its snapshot", "error", err)
		return ""
	}
	if repaired.Incomplete {
		g.update(func(s *Safety) { s.Incomplete = true })
		g.log.Error("the snapshots were harmed too, so the rebuilt store may lack the latest chips")
	}
	return path
}

// remains is what is still ours of a file that was written over: all of it if it has our headers, or else those alone.
func (f *liveFile) remains() *io.SectionReader {
	headers, _ := pages.ReadHeaders(f.handle, f.pageSize) // If they cannot be read, they differ.
	if info, err := f.handle.Stat(); err == nil && headers == f.headers {
		return io.NewSectionReader(f.handle, 0, info.Size())
	}
	alone := f.headers.Alone(f.pageSize)
	return io.NewSectionReader(bytes.NewReader(alone), 0, int64(len(alone)))
}
