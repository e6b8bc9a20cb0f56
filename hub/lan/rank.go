package lan

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// kind orders addresses by how likely guests' phones are to reach them.
type kind int

const (
	hotspot kind = iota
	wireless
	wired
	doubtful
	virtual
)

// Lower-case parts of the names that Linux, macOS and Windows give to interfaces.
var (
	virtualPrefixes = strings.Fields(`docker br- veth virbr vnet vmnet vmenet vboxnet vnic lxc lxd incus
		podman cni flannel cali cilium kube dummy waydroid mpqemu tun tap utun wg zt feth ppp ipsec
		cscotun gpd ham awdl llw anpi bridge1 wwan`)
	virtualWords = []string{
		"vpn", "wsl", "docker", "default switch", "(nat)", "virtualbox", "vmware", "loopback", "bluetooth", "tailscale",
		"zerotier", "wireguard", "nordlynx", "mullvad", "proton", "warp", "hamachi", "anyconnect", "wintun",
	}
	wirelessPrefixes = []string{"wl", "wi-fi", "wifi"}
	// Windows calls many virtual adapters just "Ethernet 2". These are the hardware addresses
	// of VirtualBox, VMware, Parallels, TAP, AnyConnect and GlobalProtect.
	virtualHardware = []string{"0a:00:27", "00:50:56:c0", "00:1c:42:00:00", "00:ff", "00:05:9a", "02:50:41"}

	// Where Windows, macOS and NetworkManager put themselves when they share a connection.
	hotspots = map[string]string{"192.168.137.1": "", "192.168.2.1": "bridge1", "10.42.0.1": "wl"}
	// Overlay VPNs such as Tailscale use this range, but so do a few real networks.
	carrierRange = netip.MustParsePrefix("100.64.0.0/10")
)

func classify(a adapter, ip netip.Addr) kind {
	name := strings.ToLower(a.Name)
	prefix, shared := hotspots[ip.String()]
	switch {
	case shared && strings.HasPrefix(name, prefix) && !strings.HasPrefix(name, "vethernet"):
		return hotspot
	case matches(name, strings.Contains, virtualWords), a.Flags&net.FlagPointToPoint != 0, len(a.HardwareAddr) == 0,
		matches(a.HardwareAddr.String(), strings.HasPrefix, virtualHardware):
		return virtual
	case strings.HasPrefix(name, "vethernet"): // An external Hyper-V switch takes over the real address.
		return doubtful
	case matches(name, strings.HasPrefix, virtualPrefixes):
		return virtual
	case ip.IsLinkLocalUnicast(), carrierRange.Contains(ip):
		return doubtful
	case matches(name, strings.HasPrefix, wirelessPrefixes):
		return wireless
	}
	return wired
}

func matches(text string, test func(text, part string) bool, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return test(text, part) })
}

// candidate is an address that guests might reach.
type candidate struct {
	ip    netip.Addr
	name  string
	index int // The interface's, or 0 for an address that is not this machine's.
	kind  kind
}

// rank lists the IPv4 addresses of connected adapters, the likeliest first.
func rank(adapters []adapter) []candidate {
	const connected = net.FlagUp | net.FlagRunning
	var found []candidate
	for _, a := range adapters {
		if a.Flags&connected != connected || a.Flags&net.FlagLoopback != 0 {
			continue
		}
		for _, ip := range a.addrs {
			if ip.Is4() && (ip.IsGlobalUnicast() || ip.IsLinkLocalUnicast()) {
				found = append(found, candidate{ip, a.Name, a.Index, classify(a, ip)})
			}
		}
	}
	order := func(c candidate) int {
		if c.ip.IsPrivate() {
			return 2 * int(c.kind)
		}
		return 2*int(c.kind) + 1
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(order(a), order(b)) })
	return found
}

// choose splits ranked candidates into the one to hand out, which is zero if there is none,
// and the rest. The wish is an interface's name, an IP address, or empty for the first.
func choose(ranked []candidate, wish string) (best candidate, others []candidate) {
	ip, _ := netip.ParseAddr(wish)
	i := slices.IndexFunc(ranked, func(c candidate) bool {
		return wish == "" || c.ip == ip || strings.EqualFold(c.name, wish)
	})
	if i < 0 {
		return candidate{ip: ip}, ranked // An address elsewhere may forward the port to us.
	}
	return ranked[i], slices.Delete(slices.Clone(ranked), i, i+1)
}
