package httpapi

import (
	"encoding/csv"
	"regexp"

	"github.com/labstack/echo/v4"
)

func sendCSV(c echo.Context, rows [][]string) error {
	c.Response().Header().Set("Content-Type", "text/csv; charset=utf-8")
	return csv.NewWriter(c.Response()).WriteAll(rows)
}

// formula matches where a spreadsheet could take typed text for one. Some split cells at semicolons, and some take the full-width signs.
var formula = regexp.MustCompile(`(^|;[ "]*)([-=+@＝＋－＠])`)

// asText puts an apostrophe before each such place, which makes a spreadsheet show the text as it is.
func asText(cell string) string { return formula.ReplaceAllString(cell, "$1'$2") }
