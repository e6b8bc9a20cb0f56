package lan

import (
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
)

// madeUp reads adapters as "name|address address|trait", the trait being a hardware address or a word.
func madeUp(lines ...string) (adapters []adapter) {
	for i, line := range lines {
		fields := strings.Split(line+"|", "|")
		a := adapter{Interface: net.Interface{
			Index: i + 1, Name: fields[0], Flags: net.FlagUp | net.FlagRunning, HardwareAddr: net.HardwareAddr{0x3c, 1, 2, 3, 4, 5},
		}}
		for ip := range strings.FieldsSeq(fields[1]) {
			a.addrs = append(a.addrs, netip.MustParseAddr(ip))
		}
		switch trait := fields[2]; trait {
		case "":
		case "unplugged":
			a.Flags = net.FlagUp
		case "loopback":
			a.Flags |= net.FlagLoopback
		case "tunnel":
			a.Flags |= net.FlagPointToPoint
		default:
			a.HardwareAddr, _ = net.ParseMAC(trait)
		}
		adapters = append(adapters, a)
	}
	return adapters
}

func TestTheRealNetworkComesFirst(t *testing.T) {
	// In each list the last is the right one.
	for name, lines := range map[string][]string{
		"Linux": {
			"lo|127.0.0.1 10.255.255.254|loopback", "docker0|172.17.0.1", "br-1f2e|192.168.16.1", "virbr0|192.168.122.1",
			"tun0|10.8.0.2", "office|10.9.0.2|tunnel", "tailscale0|100.90.1.2", "wlp2s0|192.168.1.9|unplugged", "enp3s0|fe80::1 10.0.0.5",
		},
		"macOS": {"utun3|10.2.0.2|tunnel", "bridge100|192.168.64.1", "vmnet8|172.16.5.1", "en5|169.254.3.4", "en0|192.168.1.20"},
		"Windows": {
			"vEthernet (WSL (Hyper-V firewall))|172.28.0.1", "vEthernet (Default Switch)|172.20.0.1",
			"Ethernet 2|192.168.56.1|0a:00:27:00:00:0c", "Ethernet 3|10.8.0.6|00:ff:12:34:56:78", "office|10.6.0.2|no hardware",
			"VMware Network Adapter VMnet8|192.168.80.1", "Radmin VPN|26.1.2.3", "Ethernet|192.168.0.7",
		},
		"Hyper-V owns the card": {"vEthernet (WSL)|172.28.0.1", "vEthernet (External)|192.168.0.7"},
		"Wi-Fi over a cable":    {"eth0|10.1.0.4", "wlan0|192.168.1.20"},
		"private over public":   {"eth0|203.0.113.4", "eth1|192.168.1.20"},
		"public over Docker":    {"docker0|172.17.0.1", "eth0|203.0.113.4"},
		"a bare cable":          {"docker0|172.17.0.1", "eth0|169.254.3.4"},
		"a real bridge":         {"docker0|172.17.0.1", "br0|192.168.1.20"},
		"a Windows hotspot":     {"Wi-Fi|10.1.0.4", "Local Area Connection* 2|192.168.137.1"},
		"a macOS hotspot":       {"en0|10.1.0.4", "bridge100|192.168.2.1"},
		"nothing better":        {"lo|127.0.0.1|loopback", "veth0|10.0.0.2"},
	} {
		adapters := madeUp(lines...)
		want := adapters[len(adapters)-1]
		if got, _ := choose(rank(adapters), ""); got.name != want.Name || !got.ip.Is4() || !slices.Contains(want.addrs, got.ip) {
			t.Errorf("%s: chose %s on %s, want %s", name, got.ip, got.name, want.Name)
		}
	}
}
