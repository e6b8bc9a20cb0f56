package pages

import (
	"errors"
	"io"
)

var errPages = errors.New("its pages do not fit together")

// Check walks every page that is in use, after which bbolt can safely read the file.
func Check(file io.ReaderAt, pageSize int) error {
	both, err := ReadHeaders(file, pageSize)
	if err != nil {
		return err
	}
	if !both[0].sound() || !both[1].sound() {
		return errors.New("a header is wrong") // bbolt would go by the other one, and may so lose the last commit.
	}
	newest := both.newest()
	w := walk{book: book{file, uint64(pageSize), newest.end()}, seen: make([]bool, newest.end())}
	if w.take(0) == nil || w.take(1) == nil || w.take(newest.freelist()) == nil || w.freePages(newest) == nil || !w.visit(newest.root()) {
		return errPages
	}
	return nil
}

type walk struct {
	book
	seen []bool
	done page // one whose memory can be used again
}

// take reads a page, and is nil for one that is unsound or was reached before.
func (w *walk) take(number uint64) page {
	p := w.readOver(w.done, number)
	w.done = nil
	if p == nil || w.seen[number] || p.number() != number || number+p.further() >= w.size {
		return nil
	}
	w.seen[number] = true
	return p
}

func (w *walk) visit(number uint64) bool {
	p := w.take(number)
	defer func() { w.done = p }()
	return p != nil && w.descend(p)
}

func (w *walk) descend(p page) bool {
	return p.all(func(e element) bool {
		switch b, ok := e.bucket(); {
		case p.kind() == branchPage:
			return w.visit(e.child)
		case !ok:
			return !e.isBucket
		case b.root != 0:
			return w.visit(b.root)
		default:
			return w.descend(b.inline)
		}
	})
}
