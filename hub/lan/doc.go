// Package lan helps guests find the server: its address on the local network,
// the name blackjack.local, and QR codes.
package lan
