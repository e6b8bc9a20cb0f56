package httpapi

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/labstack/echo/v4"
)

const pageFile = "index.html"

// contentTypes is our own table, because the Windows registry can override Go's.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".json": echo.MIMEApplicationJSON,
	".svg":  "image/svg+xml",
	".png":  "image/png",
	".txt":  "text/plain; charset=utf-8",
}

type asset struct {
	contentType, etag string
	plain             []byte
	// gzipped compresses on first use, so that a start does not wait for pages and languages that nobody may ask for.
	gzipped func() []byte
}

// assets holds the client's files by name, hashed and compressed once.
type assets map[string]asset

func loadAssets(client fs.FS, basePath string) (assets, error) {
	files, err := fs.ReadDir(client, ".")
	if err != nil {
		return nil, err
	}
	loaded := assets{}
	for _, file := range files {
		plain, err := fs.ReadFile(client, file.Name())
		if err != nil {
			return nil, err
		}
		if file.Name() == pageFile {
			plain = bytes.ReplaceAll(plain, []byte(`"/assets/`), []byte(`"`+basePath+"/assets/"))
		}
		hash := sha256.Sum256(plain)
		loaded[file.Name()] = asset{
			contentType: cmp.Or(contentTypes[path.Ext(file.Name())], echo.MIMEOctetStream),
			etag:        fmt.Sprintf(`W/"%x"`, hash[:8]), plain: plain,
			gzipped: sync.OnceValue(func() []byte { return compress(plain) }),
		}
	}
	if _, found := loaded[pageFile]; !found {
		return nil, errors.New("it has no " + pageFile)
	}
	return loaded, nil
}

// compress cannot fail, since it writes to memory.
func compress(plain []byte) []byte {
	var gzipped bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression)
	_, _ = compressor.Write(plain)
	_ = compressor.Close()
	return gzipped.Bytes()
}

// site serves the browser client.
type site struct {
	gate   gate
	assets assets
}

func (s *site) page(c echo.Context) error {
	return s.assets[pageFile].send(c, http.StatusOK, "no-cache")
}

// tablePage gives the client even for an unknown code, since the client explains that best.
// Whoever may not look at tables gets the same answer for every code.
func (s *site) tablePage(c echo.Context) error {
	if _, err := s.gate.tableIfAny(c); err != nil {
		return s.notFoundPage(c)
	}
	return s.page(c)
}

// notFoundPage gives the client at an address where there is nothing.
func (s *site) notFoundPage(c echo.Context) error {
	return s.assets[pageFile].send(c, http.StatusNotFound, "no-store")
}

// asset lets browsers keep a file for good, since its name holds its hash.
func (s *site) asset(c echo.Context) error {
	file, found := s.assets[c.Param("name")]
	if !found || c.Param("name") == pageFile {
		return echo.ErrNotFound
	}
	return file.send(c, http.StatusOK, "public, max-age=31536000, immutable")
}

func (a asset) send(c echo.Context, status int, caching string) error {
	header := c.Response().Header()
	header.Set("Cache-Control", caching)
	header.Set("ETag", a.etag)
	header.Set("Vary", "Accept-Encoding")
	if status == http.StatusOK && strings.Contains(c.Request().Header.Get("If-None-Match"), a.etag) {
		return c.NoContent(http.StatusNotModified)
	}
	if strings.Contains(c.Request().Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		return c.Blob(status, a.contentType, a.gzipped())
	}
	return c.Blob(status, a.contentType, a.plain)
}
