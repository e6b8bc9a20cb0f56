// Package lan helps guests find the server: its address on the local network,
// the name blackjack.local, and QR codes.
//
// It is one of the server's own parts, and not meant for other programs.
package lan
