package lan

import (
	"bytes"
	"fmt"
	"strings"

	qrcode "github.com/skip2/go-qrcode"
)

// qrModules returns the code's rows, true for dark, with the margin that scanners need.
func qrModules(text string) ([][]bool, error) {
	code, err := qrcode.New(text, qrcode.Medium)
	if err != nil {
		return nil, fmt.Errorf("making a QR code: %w", err)
	}
	return code.Bitmap(), nil
}

// QRSVG draws text as a QR code, dark on white with a margin, that scales to its container.
// It has no style attribute, which a strict Content-Security-Policy would block.
func QRSVG(text string) ([]byte, error) {
	rows, err := qrModules(text)
	if err != nil {
		return nil, err
	}
	var svg bytes.Buffer
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path fill="#000" d="`, len(rows))
	for y, row := range rows {
		for x := 0; x < len(row); x++ {
			start := x
			for x < len(row) && row[x] {
				x++
			}
			if x > start {
				fmt.Fprintf(&svg, "M%d %dh%dv1H%dz", start, y, x-start, start)
			}
		}
	}
	svg.WriteString(`"/></svg>`)
	return svg.Bytes(), nil
}

// QRText draws text as a QR code for a terminal, two rows to a line. With colour it is
// black on white under any theme. Without, it suits light letters on a dark background.
func QRText(text string, colour bool) (string, error) {
	rows, err := qrModules(text)
	if err != nil {
		return "", err
	}
	rows = append(rows, make([]bool, len(rows))) // A code's height is odd.
	blocks, start, end := []rune("█▄▀ "), "", "\n"
	if colour {
		// Themes redefine the first 16 colours, but leave these two alone.
		blocks, start, end = []rune(" ▀▄█"), "\x1b[38;5;16;48;5;231m", "\x1b[0m\n"
	}
	var out strings.Builder
	for y := 0; y < len(rows); y += 2 {
		out.WriteString(start)
		for x, top := range rows[y] {
			block := 0
			if top {
				block++
			}
			if rows[y+1][x] {
				block += 2
			}
			out.WriteRune(blocks[block])
		}
		out.WriteString(end)
	}
	return out.String(), nil
}
