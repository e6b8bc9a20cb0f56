package main

import (
	"fmt"
	"io"
	"net"
)

// printAddresses says where to open the game, here and from other devices.
func printAddresses(out io.Writer, listening *net.TCPAddr) {
	if !listening.IP.IsUnspecified() {
		fmt.Fprintf(out, "Blackjack is open at http://%s\n", listening)
	} else {
		fmt.Fprintf(out, "Blackjack is open at http://localhost:%d\n", listening.Port)
		addresses, _ := net.InterfaceAddrs() // Without them the game still works on this machine.
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				fmt.Fprintf(out, "Friends on your network can try http://%s:%d\n", network.IP, listening.Port)
			}
		}
	}
	fmt.Fprintln(out, "Press Ctrl+C to stop. Chips and unfinished rounds are kept.")
}
