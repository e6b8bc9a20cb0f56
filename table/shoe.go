package table

import (
	"crypto/sha256"
	"encoding/binary"
)

// Shoe gives a round its cards.
type Shoe interface {
	Draw() Card
}

// Shuffler makes a round's shoe. Every real round uses [Shuffle]; tests put
// their own in its place to get a certain deal.
type Shuffler func(seed Seed, decks int) Shoe

// LastingShoe is a [Shoe] that can start where earlier rounds left off, as that of [Shuffle] can.
type LastingShoe interface {
	Shoe
	// LeaveOut takes out cards before the first is drawn. A shoe that follows this one is full.
	LeaveOut(Gone)
}

// Rest makes a round's shoe from the cards that are not gone.
func (shuffle Shuffler) Rest(seed Seed, decks int, gone Gone) Shoe {
	shoe := shuffle(seed, decks)
	if lasting, ok := shoe.(LastingShoe); ok && gone != (Gone{}) {
		lasting.LeaveOut(gone)
	}
	return shoe
}

// Shuffle returns the shoe that a seed stands for, of 1 to 8 decks. The steps
// are a public format that anyone may check a deal against, so they never
// change: see docs/fairness.md.
func Shuffle(seed Seed, decks int) Shoe {
	size := decks * DeckSize
	return &seededShoe{words: wordStream{seed: seed}, size: size, dealt: size}
}

// seededShoe shuffles as it deals, so a round pays only for the cards it uses.
type seededShoe struct {
	words       wordStream
	cards       [maxDecks * DeckSize]Card
	size, dealt int
}

var unshuffled = func() (cards [maxDecks * DeckSize]Card) {
	for i := range cards {
		cards[i] = Card(i % DeckSize)
	}
	return cards
}()

// LeaveOut lays what is left at the end of the shoe, as if the rest had been dealt.
func (s *seededShoe) LeaveOut(gone Gone) {
	for i := s.size - 1; i >= 0; i-- {
		if card, deck := unshuffled[i], i/DeckSize; deck >= int(gone[card]) {
			s.dealt--
			s.cards[s.dealt] = card
		}
	}
}

func (s *seededShoe) Draw() Card {
	if s.dealt == s.size {
		s.cards, s.dealt = unshuffled, 0
	}
	i := s.dealt
	j := i + s.words.below(s.size-i)
	s.cards[i], s.cards[j] = s.cards[j], s.cards[i]
	s.dealt++
	return s.cards[i]
}

type wordStream struct {
	seed    Seed
	counter uint32
	digest  [sha256.Size]byte
	unread  int
}

func (w *wordStream) next() uint32 {
	if w.unread == 0 {
		var input [len(Seed{}) + 4]byte
		copy(input[:], w.seed[:])
		binary.BigEndian.PutUint32(input[len(Seed{}):], w.counter)
		w.digest, w.unread = sha256.Sum256(input[:]), sha256.Size
		w.counter++
	}
	word := binary.BigEndian.Uint32(w.digest[sha256.Size-w.unread:])
	w.unread -= 4
	return word
}

// below draws evenly from 0 to n-1, passing over the words that would favour low numbers.
func (w *wordStream) below(n int) int {
	const words = uint64(1) << 32
	limit := words - words%uint64(n)
	for {
		if word := uint64(w.next()); word < limit {
			return int(word % uint64(n))
		}
	}
}
