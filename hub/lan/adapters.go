package lan

import (
	"net"
	"net/netip"
)

// adapter is a network interface with its addresses.
type adapter struct {
	net.Interface
	addrs []netip.Addr
}

func readAdapters() ([]adapter, error) {
	interfaces, err := net.Interfaces()
	if err != nil {
		return nil, err
	}
	var adapters []adapter
	for _, each := range interfaces {
		a := adapter{Interface: each}
		addrs, _ := each.Addrs() // An interface that has just gone has none.
		for _, addr := range addrs {
			if network, ok := addr.(*net.IPNet); ok {
				ip, _ := netip.AddrFromSlice(network.IP)
				a.addrs = append(a.addrs, ip.Unmap())
			}
		}
		adapters = append(adapters, a)
	}
	return adapters, nil
}
