// Package crowd keeps a server within its limit on open files, beyond which it could not even say that it is full.
package crowd

// ownFiles are set aside for the store, its snapshots, the listener and the like.
const ownFiles = 32

// Room is how many connections fit, and how many of those may be sockets. The rest are for requests.
type Room struct{ Connections, Sockets int }

// RoomIn shares out that many files.
func RoomIn(files int) Room {
	connections := max(2, files-min(ownFiles, files/2))
	return Room{Connections: connections, Sockets: connections - max(1, min(connections/4, 1000))}
}
