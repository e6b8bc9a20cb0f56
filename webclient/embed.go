// Package webclient holds the built browser client. dist is committed, so that Go alone builds the product.
//
// It is one of the server's own parts, and not meant for other programs.
package webclient

import (
	"embed"
	"io/fs"
)

//go:embed dist
var dist embed.FS

// Files is index.html and the assets it names.
func Files() fs.FS {
	files, err := fs.Sub(dist, "dist")
	if err != nil {
		panic(err) // The name is a valid constant.
	}
	return files
}
