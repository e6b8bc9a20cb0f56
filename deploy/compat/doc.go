// Package compat holds today's program to every commit in releases.txt: its Go API, its bot, its
// protocol and its store. The tests need git's history, apidiff and the build tag deploy: make test-compat.
//
// To add a release, add its commit as the last line and run make record-release. That plays
// testdata/scripts against the release, and writes the transcripts and the store that testdata/COMMIT lacks.
// What has been recorded is never edited.
//
// # Scripts
//
// A script has a step on each line. A transcript is a script with each step's answers below it, after "<".
// The actors are ada, bob, cy, dee, eve and flo, who each have a device; host, who has the host's key; and nobody.
// A FIELD is a gjson path, and with no VALUE it must be absent.
//
//	ACTOR METHOD PATH [BODY]       makes a request
//	ACTOR orders PATH BODY         keeps only the status of a PATCH whose effect races with its answer
//	ACTOR awaits PATH FIELD VALUE  repeats a GET until the answer has that value
//	ACTOR opens CODE               opens a socket, in place of any earlier one
//	ACTOR sends MESSAGE            reads up to its ack or refusal; a command without an id gets the next one
//	ACTOR sees FIELD VALUE         reads up to a state that has that value
//	ACTOR hears                    reads up to anything but a state, the socket's closing included
//	ACTOR closes                   drops the socket
//	stack CARDS                    sets the top of the next shoe
//	given FIELD VALUE              starts again on a new server unless chance gave the last answer that value
//	let NAME VALUE                 sets a variable
//	ignore KEY                     leaves fields of that name out of the comparison
//
// # Variables
//
// $ada is her player ID, and $ada_device her device. $round and $decision are those of the last state read.
// What a server draws at random is numbered by kind as it first appears, such as $table1 or $commit2.
// In a replay it may be anything of the same form, but must be new, and the same wherever it appears again.
// $any stands for what follows the clock or the build.
package compat
