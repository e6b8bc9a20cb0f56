package lan

import (
	"bytes"
	"fmt"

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
