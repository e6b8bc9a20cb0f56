package directing

// Lock is a mutex to hold across commits. A commit can wait for the clock, and
// a test's fake clock stands still for ever while anyone waits for a sync.Mutex.
type Lock chan struct{}

// NewLock returns one that nobody holds.
func NewLock() Lock { return make(Lock, 1) }

// Lock waits until the lock is free, and takes it.
func (l Lock) Lock() { l <- struct{}{} }

// Unlock frees it.
func (l Lock) Unlock() { <-l }
