package main

import (
	"log/slog"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/hub/lan"
)

func TestBanner(t *testing.T) {
	const local, guest = "http://localhost:2121", "http://192.168.1.20:2121"
	docker := lan.Address{URL: "http://172.17.0.1:2121", Interface: "docker0", Virtual: true}
	home := lan.Addresses{Local: local, Guest: lan.Address{URL: guest, Interface: "wlan0"}, Others: []lan.Address{docker}}
	coloured, _ := lan.QRText(guest, true)
	plain, _ := lan.QRText(guest, false)
	for name, c := range map[string]struct {
		screen banner
		print  func(banner, lan.Addresses)
		at     lan.Addresses
		want   []string
		not    string
	}{
		"terminal": {banner{terminal: true, colour: true}, banner.start, home, []string{
			"Blackjack is open at " + local + "\n", "Guests join at " + guest + " (wlan0)\n" + coloured,
			guest + "/tv\n", guest + "/host#KEY\n", docker.URL + " (docker0, virtual or VPN)\n",
		}, "may not reach"},
		"no colour":  {banner{terminal: true}, banner.start, home, []string{plain}, "\x1b"},
		"file":       {banner{}, banner.start, home, []string{"Guests join at " + guest}, "█"},
		"loopback":   {banner{terminal: true}, banner.start, lan.Addresses{Local: local, Loopback: true}, []string{"Only this computer", local + "/host#KEY"}, "█"},
		"no network": {banner{terminal: true}, banner.start, lan.Addresses{Local: local}, []string{"No network", local + "/tv"}, "█"},
		"virtual":    {banner{}, banner.start, lan.Addresses{Guest: docker}, []string{"may not reach"}, "Other addresses"},
		"moved":      {banner{terminal: true, colour: true}, banner.Moved, home, []string{"has changed", coloured, guest + "/host#KEY"}, local},
		"lonely":     {banner{}, banner.Lonely, home, []string{guest, "Firewall", "Same Wi-Fi", "Guest isolation", "VPN:", docker.URL}, "KEY"},
	} {
		var out, log strings.Builder
		c.screen.out, c.screen.hostKey, c.screen.log = &out, "KEY", slog.New(slog.NewTextHandler(&log, nil))
		c.print(c.screen, c.at)
		for _, want := range c.want {
			if !strings.Contains(out.String(), want) {
				t.Errorf("%s lacks %q:\n%s", name, want, &out)
			}
		}
		if strings.Contains(out.String(), c.not) || strings.Contains(log.String(), "KEY") {
			t.Errorf("%s shows %q or logs the key:\n%s\n%s", name, c.not, &out, &log)
		}
	}
}
