package pages

// longFreelist as a page's count says that the real one is its first number.
const longFreelist = 0xffff

// freePages reads the list of free pages. That has no checksum, so it is nil unless bbolt could have written it.
func (b book) freePages(h *header) map[uint64]bool {
	p := b.read(h.freelist())
	if p == nil || p.number() != h.freelist() || p.kind() != freelistPage {
		return nil
	}
	count, numbers := uint64(p.count()), p[topBytes:]
	if count == longFreelist {
		count, numbers = native.Uint64(numbers), numbers[8:]
	}
	if count > uint64(len(numbers)/8) {
		return nil
	}
	free, last := map[uint64]bool{}, uint64(1)
	for i := range count {
		number := native.Uint64(numbers[8*i:])
		if number <= last || number >= h.end() {
			return nil
		}
		free[number], last = true, number
	}
	return free
}
