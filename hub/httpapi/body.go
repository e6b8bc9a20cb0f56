package httpapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table/phrase"
)

const maxBodyBytes = 4 << 10

var errUnreadable = wire.Refuse(wire.BadMessage, "request.unreadable", "The server could not read that request: it must be one JSON object.")

// readJSON decodes a body strictly, which echo's Bind does not. An empty body leaves into as it is.
func readJSON(c echo.Context, into any) error {
	body, err := io.ReadAll(http.MaxBytesReader(c.Response(), c.Request().Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return wire.Refuse(wire.TooLarge, "request.too_large", "A request can have up to {bytes} bytes.", maxBodyBytes)
	}
	if body = bytes.TrimSpace(body); err == nil && len(body) == 0 {
		return nil
	}
	if err != nil || !json.Valid(body) || body[0] != '{' {
		return errUnreadable
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	decoder.UseNumber()
	if err = decoder.Decode(into); err == nil {
		return nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return wire.Refuse(wire.BadMessage, "request.wrong_type", "The field \"{field}\" cannot be a JSON {type}.", wrong.Field, wrong.Value)
	}
	if quoted, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		field, _ := strconv.Unquote(quoted)
		return wire.Refuse(wire.BadMessage, "request.unknown_field", "The request has no field {field}.", phrase.Quoted(field))
	}
	return errUnreadable
}
