package persist

import bolt "go.etcd.io/bbolt"

// Training is how a player has done on flashcards, by the caller's name for each. It is no part of their statistics.
type Training map[string]Progress

// Progress is how a player has done on one flashcard.
type Progress struct {
	// Streak counts the right answers since the last wrong one.
	Streak int `json:"streak,omitempty"`
	Misses int `json:"misses,omitempty"`
}

// trainingRecord has a bucket of its own, since every settlement rewrites the player's record.
type trainingRecord struct {
	Flashcards Training `json:"flashcards"`
}

func readTraining(tx *bolt.Tx, player string) (Training, error) {
	record, stored, err := get[trainingRecord](tx, trainingBucket, []byte(player))
	if !stored {
		return Training{}, err
	}
	return record.Flashcards, err
}

// Training returns the player's progress, which is kept even for a visitor.
func (p *Player) Training() (Training, error) {
	return viewed(p.store.file, func(tx *bolt.Tx) (Training, error) { return readTraining(tx, p.id) })
}

// Train counts an answer to a flashcard, within 100 ms.
func (p *Player) Train(flashcard string, right bool) *Commit {
	return p.store.writer.queue(soon, nil, job{write: func(tx *bolt.Tx) error {
		training, err := readTraining(tx, p.id)
		if err != nil {
			return err
		}
		progress := training[flashcard]
		progress.Streak++
		if !right {
			progress.Streak, progress.Misses = 0, progress.Misses+1
		}
		training[flashcard] = progress
		return put(tx, trainingBucket, []byte(p.id), trainingRecord{training})
	}})
}
