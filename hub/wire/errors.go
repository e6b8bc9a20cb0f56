package wire

import (
	"errors"
	"fmt"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

//go:generate go run ./internal/catalogue ../.. ../../webclient/locales/en.json

// Code is the stable name of an error. Every [table.Reason] is one too.
type Code string

// Errors of a socket's messages.
const (
	BadMessage     Code = "bad_message"
	UnknownType    Code = "unknown_type"
	BadID          Code = "bad_id"
	HelloFirst     Code = "hello_first"
	BadDevice      Code = "bad_device"
	BadName        Code = "bad_name"
	WatchingOnly   Code = "watching_only"
	BadSeat        Code = "bad_seat"
	SeatTaken      Code = "seat_taken"
	TooManySeats   Code = "too_many_seats"
	NotYourSeat    Code = "not_your_seat"
	NotSeated      Code = "not_seated"
	WrongRound     Code = "wrong_round"
	BetsClosed     Code = "bets_closed"
	NoBet          Code = "no_bet"
	StaleDecision  Code = "stale_decision"
	TableLocked    Code = "table_locked"
	TooFast        Code = "too_fast"
	Muted          Code = "muted"
	Kicked         Code = "kicked"
	Banned         Code = "banned"
	PasswordNeeded Code = "password_needed"
	CannotReset    Code = "cannot_reset"
	Paused         Code = "paused"
	InTournament   Code = "in_tournament"
	TooManySockets Code = "too_many_sockets"
	BadLook        Code = "bad_look"
	BadReaction    Code = "bad_reaction"
	InNight        Code = "in_night"
	NotAGuest      Code = "not_a_guest"
)

// Errors of HTTP requests, beside BadMessage, BadDevice and BadName.
const (
	UnknownTable   Code = "unknown_table"
	BadRules       Code = "bad_rules"
	BadReplay      Code = "bad_replay"
	ChipsAtStake   Code = "chips_at_stake"
	BadSecret      Code = "bad_secret"
	BadKey         Code = "bad_key"
	UnknownPlayer  Code = "unknown_player"
	BadOrigin      Code = "bad_origin"
	NotFound       Code = "not_found"
	BadMethod      Code = "bad_method"
	TooLarge       Code = "too_large"
	TooManyTables  Code = "too_many_tables"
	TooManyDevices Code = "too_many_devices"
	BadTournament  Code = "bad_tournament"
	BadNight       Code = "bad_night"
	CannotRebuy    Code = "cannot_rebuy"
	ServerFull     Code = "server_full"
	Unavailable    Code = "unavailable"
	Internal       Code = "internal"

	HostTablesOnly Code = "host_tables_only"
)

// Error is a refusal. On a socket it also has a Type, and the ID of the command
// where that could be read.
type Error struct {
	Type string `json:"type,omitempty"`
	ID   int    `json:"id,omitempty"`
	Code Code   `json:"code"`
	// Message is a sentence for the player, and Phrase the same as a key with arguments.
	Message string `json:"message"`
	phrase.Phrase
}

func (e *Error) Error() string { return e.Message }

// Refuse makes an [*Error] whose sentence is [phrase.New]'s.
func Refuse[C Code | table.Reason](code C, key, english string, values ...any) error {
	sentence := phrase.New(key, english, values...)
	return &Error{Code: Code(code), Message: sentence.English, Phrase: sentence.Phrase}
}

// Errorf makes an [*Error] that has no key.
//
// Deprecated: No client can translate it. Use [Refuse].
func Errorf[C Code | table.Reason](code C, format string, args ...any) error {
	return &Error{Code: Code(code), Message: fmt.Sprintf(format, args...)}
}

var errInternal = Refuse(Internal, "server.fault", "Something went wrong on the server. Nothing was changed.")

// AsError is what a client is told of err. Anything but a refusal is [Internal], with no detail.
func AsError(err error) Error {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return *refusal
	}
	if refusal, ok := errors.AsType[*table.Refusal](err); ok {
		return Error{Code: Code(refusal.Reason), Message: refusal.Message, Phrase: refusal.Phrase}
	}
	return AsError(errInternal)
}

// Refusal is the socket message that refuses the command with that id.
func Refusal(id int, err error) Error {
	refusal := AsError(err)
	refusal.Type, refusal.ID = TypeError, id
	return refusal
}
