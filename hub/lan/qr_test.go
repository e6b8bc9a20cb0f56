package lan

import (
	"encoding/xml"
	"fmt"
	"image"
	"image/draw"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

const scale = 4 // Pixels to a module.

var invitations = []string{"http://10.0.0.2:2121", "http://192.168.100.200:2122/t/KXQT"}

func paint(picture *image.Gray, x, y, width, height int, dark bool) {
	ink := image.White
	if dark {
		ink = image.Black
	}
	draw.Draw(picture, image.Rect(x*scale, y*scale, (x+width)*scale, (y+height)*scale), ink, image.Point{}, draw.Src)
}

// scan checks for a light margin of four modules, then reads the code with another library.
func scan(t *testing.T, picture *image.Gray, want string) {
	t.Helper()
	inner := picture.Rect.Inset(4 * scale)
	for i, grey := range picture.Pix {
		if at := image.Pt(i%picture.Stride, i/picture.Stride); grey == 0 && !at.In(inner) {
			t.Fatalf("the margin is dark at %v", at)
		}
	}
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := qrcode.NewQRCodeReader().Decode(bitmap, nil); err != nil || got.GetText() != want {
		t.Errorf("read %v, %v, want %s", got, err, want)
	}
}

func TestTheSVGScans(t *testing.T) {
	type shape struct {
		Fill   string `xml:"fill,attr"`
		Width  int    `xml:"width,attr"`
		Height int    `xml:"height,attr"`
		D      string `xml:"d,attr"`
	}
	for _, url := range invitations {
		data, err := QRSVG(url)
		var svg struct {
			ViewBox string `xml:"viewBox,attr"`
			Rect    shape  `xml:"rect"`
			Path    shape  `xml:"path"`
		}
		if err != nil || xml.Unmarshal(data, &svg) != nil || strings.Contains(string(data), "style") ||
			svg.ViewBox != fmt.Sprint(0, 0, svg.Rect.Width, svg.Rect.Height) {
			t.Fatalf("got %v and %s", err, data)
		}
		picture := image.NewGray(image.Rect(0, 0, svg.Rect.Width*scale, svg.Rect.Height*scale))
		paint(picture, 0, 0, svg.Rect.Width, svg.Rect.Height, svg.Rect.Fill != "#fff")
		for run := range strings.SplitSeq(strings.TrimSuffix(svg.Path.D, "z"), "z") {
			var x, y, width, back int
			if _, err := fmt.Sscanf(run, "M%d %dh%dv1H%d", &x, &y, &width, &back); err != nil || back != x {
				t.Fatalf("%q is not a rectangle: %v", run, err)
			}
			paint(picture, x, y, width, 1, svg.Path.Fill == "#000")
		}
		scan(t, picture, url)
	}
}

// display draws text as a terminal would.
func display(text string, darkTheme bool) *image.Gray {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	picture := image.NewGray(image.Rect(0, 0, (2*len(lines)-1)*scale, 2*len(lines)*scale))
	for y, line := range lines {
		line, blackOnWhite := strings.CutPrefix(line, "\x1b[38;5;16;48;5;231m")
		darkInk := blackOnWhite || !darkTheme
		for x, block := range []rune(strings.TrimSuffix(line, "\x1b[0m")) {
			paint(picture, x, 2*y, 1, 1, strings.ContainsRune("▀█", block) == darkInk)
			paint(picture, x, 2*y+1, 1, 1, strings.ContainsRune("▄█", block) == darkInk)
		}
	}
	return picture
}

func TestTheTerminalCodeScans(t *testing.T) {
	for _, c := range []struct{ colour, darkTheme bool }{{true, true}, {true, false}, {false, true}} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			for _, url := range invitations {
				text, err := QRText(url, c.colour)
				if err != nil || strings.Contains(text, "\x1b") != c.colour {
					t.Fatalf("got %v and %q", err, text)
				}
				scan(t, display(text, c.darkTheme), url)
			}
		})
	}
}

func TestTooLongATextIsAnError(t *testing.T) {
	if _, err := QRSVG(strings.Repeat("x", 4000)); err == nil {
		t.Error("got no error")
	}
}
