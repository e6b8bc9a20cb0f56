package party

import (
	"strings"
	"unicode"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// The limits of Wi-Fi itself.
const (
	maxNetworkBytes                  = 32
	minWiFiPassword, maxWiFiPassword = 8, 64
)

// WiFi is the network that the host has given for the TV.
func (d *Door) WiFi() wire.WiFi { return wire.WiFi(d.store.Party().WiFi) }

// SetWiFi changes nothing within the name or the password, since a phone needs them exactly.
func (d *Door) SetWiFi(typed wire.WiFi) error {
	wifi := persist.WiFi{Name: strings.TrimSpace(typed.Name), Password: strings.TrimSpace(typed.Password)}
	switch length := len(wifi.Password); {
	case wifi.Name == "" && length > 0:
		return wire.Refuse(wire.BadMessage, "wifi.no_name", "The Wi-Fi needs its name too.")
	case strings.ContainsFunc(wifi.Name+wifi.Password, unicode.IsControl):
		return wire.Refuse(wire.BadMessage, "wifi.control_character", "A Wi-Fi's name and password have no tabs, line breaks or other control characters.")
	case len(wifi.Name) > maxNetworkBytes:
		return wire.Refuse(wire.BadMessage, "wifi.long_name", "A Wi-Fi's name has up to {max} bytes, which is as many plain letters.", maxNetworkBytes)
	case length > 0 && (length < minWiFiPassword || length > maxWiFiPassword):
		return wire.Refuse(wire.BadMessage, "wifi.password_length",
			"A Wi-Fi's password has from {min} to {max} characters. Leave it empty for an open network.", minWiFiPassword, maxWiFiPassword)
	}
	return d.store.ChangeParty(func(party *persist.Party) { party.WiFi = wifi })
}

var escapeWiFi = strings.NewReplacer(`\`, `\\`, `;`, `\;`, `,`, `\,`, `:`, `\:`, `"`, `\"`)

// WiFiLink is the text of a QR code from which phones join a network.
func WiFiLink(wifi wire.WiFi) string {
	if wifi.Password == "" {
		return "WIFI:T:nopass;S:" + escapeWiFi.Replace(wifi.Name) + ";;"
	}
	return "WIFI:T:WPA;S:" + escapeWiFi.Replace(wifi.Name) + ";P:" + escapeWiFi.Replace(wifi.Password) + ";;"
}
