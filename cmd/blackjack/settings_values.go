package main

import (
	"errors"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// Each of these says in its error what is allowed.

func parseText(text string) (string, error) {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return "", errors.New(`it holds a control character: put a Windows path in single quotes, as in 'C:\temp'`)
	}
	return text, nil
}

// parsePath reads a leading ~ as a shell does, since none has in a file or after an equals sign.
func parsePath(text string) (string, error) {
	path, err := parseText(text)
	rest, atHome := strings.CutPrefix(path, "~")
	if !atHome || rest != "" && !os.IsPathSeparator(rest[0]) {
		return path, err
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, rest), err
}

func parseAddr(text string) (string, error) {
	_, port, err := net.SplitHostPort(text)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return "", errors.New("use HOST:PORT or :PORT, such as 127.0.0.1:2121")
	}
	return strings.ToLower(text), nil
}

func parseTime(text string) (time.Duration, error) {
	d, err := time.ParseDuration(strings.ToLower(strings.Join(strings.Fields(text), "")))
	if err != nil || d <= 0 {
		return 0, errors.New("use a time of more than 0 with its unit, such as 30s or 2m")
	}
	return d, nil
}

func parseCount(text string) (int, error) {
	n, err := strconv.Atoi(strings.ReplaceAll(text, "_", ""))
	if err != nil || n < 1 {
		return 0, errors.New("use a whole number of 1 or more")
	}
	return n, nil
}

func parseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	}
	return false, errors.New("use true or false")
}

func parseRanges(text string) (ranges []netip.Prefix, err error) {
	for _, item := range splitList(text) {
		one, err := netip.ParsePrefix(item)
		if ip, ipErr := netip.ParseAddr(item); ipErr == nil {
			one, err = ip.Prefix(ip.BitLen())
		}
		if err != nil {
			return nil, errors.New("use IP addresses or ranges, such as 127.0.0.1 or 172.16.0.0/12")
		}
		ranges = append(ranges, one)
	}
	return ranges, nil
}
