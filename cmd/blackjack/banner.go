package main

import (
	"fmt"
	"io"
	"log/slog"
	"strings"

	"github.com/blackjack/blackjack/hub/lan"
)

// banner tells the host how guests get in. The host key goes to out alone, never to the log.
type banner struct {
	out              io.Writer
	terminal, colour bool
	hostKey          string
	log              *slog.Logger
}

func newBanner(out io.Writer, hostKey string, log *slog.Logger) banner {
	terminal := isTerminal(out)
	return banner{out: out, terminal: terminal, colour: terminal && wantsColour(out) && enableEscapes(out), hostKey: hostKey, log: log}
}

// start keeps the local address alone at the end of the first line, where scripts read it.
func (b banner) start(at lan.Addresses) {
	fmt.Fprintf(b.out, "Blackjack is open at %s\n%s\nPress Ctrl+C to stop. Chips and unfinished rounds are kept.\n", at.Local, b.links(at))
}

func (b banner) Moved(at lan.Addresses) {
	b.log.Info("address changed", "url", at.Guest.URL)
	fmt.Fprintf(b.out, "\nThe network has changed.\n%s", b.links(at))
}

func (b banner) Named(url string) {
	fmt.Fprintf(b.out, "Most devices can also use %s\n", url)
}

func (b banner) Unnamed(err error) {
	b.log.Info("no mDNS name", "reason", err)
}

func (b banner) Lonely(at lan.Addresses) {
	fmt.Fprintf(b.out, `
No other device has connected yet. If guests cannot open %s, check:
  1. Firewall: allow blackjack to accept incoming connections on this computer.
  2. Same Wi-Fi: guests must be on this computer's network, not on mobile data.
  3. Guest isolation: guest, hotel and campus Wi-Fi often keep devices apart.
     Use the main network, or put everyone on a phone's hotspot.
  4. VPN: turn it off, on this computer and on the guests' devices.
%s`, at.Guest.URL, otherAddresses(at.Others))
}

func (b banner) links(at lan.Addresses) string {
	base, guests := at.Local, ""
	switch {
	case at.Loopback:
		guests = "Only this computer can connect. Leave out --addr to let guests in.\n"
	case at.Guest.URL == "":
		guests = "No network for guests yet. Connect to Wi-Fi, and their address will appear here.\n"
	default:
		base, guests = at.Guest.URL, b.invitation(at.Guest)
	}
	return fmt.Sprintf("\n%s\nBig screen:      %s/tv\nHost (private):  %s/host#%s\n%s", guests, base, base, b.hostKey, otherAddresses(at.Others))
}

func (b banner) invitation(guest lan.Address) string {
	text := "Guests join at " + describe(guest) + "\n"
	if guest.Virtual {
		text += "Guests may not reach that address. Is this computer on their Wi-Fi?\n"
	}
	code, err := lan.QRText(guest.URL, b.colour)
	switch {
	case err != nil || !b.terminal:
		return text + "The big screen shows a QR code to scan.\n"
	case !b.colour:
		return text + code + "If this code does not scan, use the one on the big screen.\n"
	}
	return text + code
}

func otherAddresses(others []lan.Address) string {
	if len(others) == 0 {
		return ""
	}
	var text strings.Builder
	text.WriteString("\nOther addresses of this computer (choose one with --advertise):\n")
	for _, other := range others {
		text.WriteString("  " + describe(other) + "\n")
	}
	return text.String()
}

func describe(address lan.Address) string {
	switch {
	case address.Interface == "":
		return address.URL
	case address.Virtual:
		return fmt.Sprintf("%s (%s, virtual or VPN)", address.URL, address.Interface)
	}
	return fmt.Sprintf("%s (%s)", address.URL, address.Interface)
}
