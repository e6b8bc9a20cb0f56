package httpapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/wire"
)

// readJSON decodes a body strictly, which echo's Bind does not. An empty body leaves into as it is.
func readJSON(c echo.Context, into any) error {
	body, err := io.ReadAll(http.MaxBytesReader(c.Response(), c.Request().Body, maxMessageBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return wire.Errorf(wire.TooLarge, "A request can have up to %d bytes.", maxMessageBytes)
	}
	if body = bytes.TrimSpace(body); err == nil && len(body) == 0 {
		return nil
	}
	unreadable := wire.Errorf(wire.BadMessage, "The server could not read that request: it must be one JSON object.")
	if err != nil || !json.Valid(body) || body[0] != '{' {
		return unreadable
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	decoder.UseNumber()
	if err = decoder.Decode(into); err == nil {
		return nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return wire.Errorf(wire.BadMessage, "The field %q cannot be a JSON %s.", wrong.Field, wrong.Value)
	}
	if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return wire.Errorf(wire.BadMessage, "The request has no field %s.", field)
	}
	return unreadable
}
