package persist

import (
	"maps"

	bolt "go.etcd.io/bbolt"
)

// Profile is what a player has chosen.
type Profile struct {
	// Name is empty until the player picks one.
	Name string `json:"name,omitempty"`
	// Look is empty until the player picks one or first sits down.
	Look Look `json:"look,omitzero"`
	// Settings belongs to the client. It is replaced whole, never edited.
	Settings map[string]string `json:"settings,omitempty"`
}

// Look is a player's colour and emblem.
type Look struct {
	Colour string `json:"colour"`
	Emblem string `json:"emblem"`
}

// SetLook changes the player's look at every table. The one with that code knows of it already.
func (p *Player) SetLook(look Look, tableCode string) {
	if p.Profile().Look != look {
		p.changeProfile(tableCode, func(profile *Profile) { profile.Look = look })
	}
}

// SetSettings replaces the player's settings.
func (p *Player) SetSettings(settings map[string]string) {
	if !maps.Equal(p.Profile().Settings, settings) {
		p.changeProfile("", func(profile *Profile) { profile.Settings = maps.Clone(settings) })
	}
}

// SetName renames the player at every table.
func (p *Player) SetName(name string) {
	if p.Profile().Name != name {
		p.changeProfile("", func(profile *Profile) { profile.Name = name })
	}
}

// changeProfile saves nothing for a visitor. Should the save fail, the next
// write of the player carries the profile.
func (p *Player) changeProfile(fromTable string, change func(*Profile)) {
	p.mu.Lock()
	change(&p.record.Profile)
	p.notify(fromTable)
	// With a hold, a first settlement may already be on its way to the disk.
	mayHaveRecord := p.stored || p.staked()
	p.mu.Unlock()
	if mayHaveRecord {
		p.Retain()
		p.store.writer.queue(soon, nil, job{write: p.writeProfile, finish: func(bool) { p.Release() }})
	}
}

func (p *Player) writeProfile(tx *bolt.Tx) error {
	record, stored, err := readPlayer(tx, p.id)
	if err != nil || !stored {
		return err
	}
	record.Profile = p.Profile()
	return p.store.putListed(tx, playersBucket, []byte(p.id), record)
}
