package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
)

func writeArchive(path string, files fs.FS, pack func(io.Writer, fs.FS) error) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(pack(file, files), file.Close())
}

func writeZip(to io.Writer, files fs.FS) error {
	archive := zip.NewWriter(to)
	return errors.Join(archive.AddFS(files), archive.Close())
}

func writeTar(to io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(to)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}
