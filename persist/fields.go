package persist

import "encoding/json"

// fields is a record as a migration sees it. What the migration does not set is written back as it was read.
type fields map[string]json.RawMessage

// text is empty for a field that is missing or is no string.
func (f fields) text(name string) (text string) {
	_ = json.Unmarshal(f[name], &text)
	return text
}

func (f fields) has(name string) bool { return f[name] != nil && string(f[name]) != "null" }

func (f fields) set(name string, value any) (err error) {
	f[name], err = json.Marshal(value)
	return err
}
