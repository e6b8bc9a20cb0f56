package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/httpapi"
	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// settings is what a server runs with.
type settings struct {
	addr, advertise, data string
	noBrowser, verbose    bool
	turnTime, betTime     time.Duration
	maxTables             int
	web                   httpapi.Options
	tables                []wire.NewTable
	// given holds each setting that is not at its default, as it was understood.
	given map[string]string
}

// setting is one flag, variable and key of the file, so that all three are read by the same code.
type setting struct {
	name, usage, standard string
	// read stores a value, and returns it in its plain form.
	read func(s *settings, text string) (string, error)
}

var allSettings = []setting{
	{"addr", "listen on `HOST:PORT`", fmt.Sprintf(":%d, or the next free port", defaultPort), func(s *settings, v string) (string, error) {
		return keep(&s.addr, v, parseAddr)
	}},
	{"advertise", "give guests the address of this `INTERFACE`, or this IP address", "the likeliest", func(s *settings, v string) (string, error) {
		return keep(&s.advertise, v, parseText)
	}},
	{"public-url", "the `URL` that players use, where that is a proxy's; it may have a path", "", func(s *settings, v string) (string, error) {
		return keep(&s.web.PublicURL, v, httpapi.ParsePublicURL)
	}},
	{"trusted-proxies", "believe forwarded headers from this `LIST` of addresses and ranges", "none", func(s *settings, v string) (string, error) {
		return keep(&s.web.TrustedProxies, v, parseRanges)
	}},
	{"data", "keep chips and tables in `DIR`", "the user's data folder", func(s *settings, v string) (string, error) {
		return keep(&s.data, v, parsePath)
	}},
	{"turn-time", "`TIME` for a move or for insurance", hub.DefaultTurnTime.String(), func(s *settings, v string) (string, error) {
		return keep(&s.turnTime, v, parseTime)
	}},
	{"bet-time", "`TIME` to bet once someone is ready", hub.DefaultBetTime.String(), func(s *settings, v string) (string, error) {
		return keep(&s.betTime, v, parseTime)
	}},
	{"max-tables", "hold at most `N` tables", strconv.Itoa(lobby.DefaultMaxTables), func(s *settings, v string) (string, error) {
		return keep(&s.maxTables, v, parseCount)
	}},
	{"max-sockets", "hold at most `N` connections", strconv.Itoa(httpapi.DefaultMaxSockets), func(s *settings, v string) (string, error) {
		return keep(&s.web.MaxSockets, v, parseCount)
	}},
	{"no-browser", "do not open a browser at the start", "", func(s *settings, v string) (string, error) {
		return keep(&s.noBrowser, v, parseSwitch)
	}},
	{"verbose", "log every request", "", func(s *settings, v string) (string, error) {
		return keep(&s.verbose, v, parseSwitch)
	}},
}

func keep[T any](field *T, text string, parse func(string) (T, error)) (plain string, err error) {
	*field, err = parse(strings.TrimSpace(text))
	return fmt.Sprint(*field), err
}

func variableOf(name string) string {
	return "BLACKJACK_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_"))
}

// settingFlags has the flags of those names, or all for none, and --config.
func settingFlags(names ...string) (flags []cli.Flag) {
	config := setting{name: "config", usage: "read settings and standing tables from a TOML `FILE`; a flag beats a variable, which beats the file"}
	for _, s := range append([]setting{config}, allSettings...) {
		switch usage := s.usage + " [$" + variableOf(s.name) + "]"; {
		case len(names) > 0 && s.name != config.name && !slices.Contains(names, s.name):
		case strings.Contains(usage, "`"):
			flags = append(flags, &cli.StringFlag{Name: s.name, Usage: usage, DefaultText: s.standard, Local: true})
		default:
			flags = append(flags, &cli.BoolFlag{Name: s.name, Usage: usage, Local: true})
		}
	}
	return flags
}

// asked returns a setting's flag or else its variable, with which of them it was.
func asked(command *cli.Command, name string) (text, source string) {
	if slices.Contains(command.LocalFlagNames(), name) {
		return fmt.Sprint(command.Value(name)), "--" + name
	}
	if text := os.Getenv(variableOf(name)); strings.TrimSpace(text) != "" {
		return text, variableOf(name)
	}
	return "", ""
}

func readSettings(command *cli.Command) (s settings, err error) {
	s.given = map[string]string{}
	if path, source := asked(command, "config"); source != "" {
		if err := s.readFile(path); err != nil {
			return s, err
		}
	}
	for _, one := range allSettings {
		if text, source := asked(command, one.name); source != "" {
			if s.given[one.name], err = one.read(&s, text); err != nil {
				return s, fmt.Errorf("%s cannot be %q: %w", source, text, err)
			}
		}
	}
	if s.data == "" {
		if s.data, err = persist.DefaultDir(); err != nil {
			return s, fmt.Errorf("%w: name a folder with --data", err)
		}
	}
	return s, nil
}

func (s *settings) readFile(path string) error {
	sections, err := readTOML(path)
	if err == nil {
		err = s.readTop(sections[0])
	}
	for i := 1; i < len(sections) && err == nil; i++ {
		err = s.readTable(sections[i])
	}
	if failed, ok := errors.AsType[*os.PathError](err); ok {
		return fmt.Errorf("cannot read the settings in %s: %w", path, failed.Err)
	}
	if err != nil {
		return fmt.Errorf("%s, %w", path, err)
	}
	if s.data != "" && !filepath.IsAbs(s.data) {
		s.data = filepath.Join(filepath.Dir(path), s.data)
	}
	return nil
}

func (s *settings) readTop(top section) (err error) {
	var names []string
	for _, one := range allSettings {
		names = append(names, keyOf(one.name))
	}
	for _, e := range top.entries {
		i := slices.Index(names, e.key)
		if i < 0 {
			return atLine(e.line, "there is no setting %q: choose from %s, or start a [[table]]", e.key, strings.Join(names, ", "))
		}
		if s.given[allSettings[i].name], err = allSettings[i].read(s, e.value); err != nil {
			return atLine(e.line, "%s cannot be %q: %v", e.key, e.value, err)
		}
	}
	return nil
}

// unknownVariables lists those that look like ours and are not. They are no error, since Kubernetes makes some up.
func unknownVariables() (unknown []string) {
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		known := name == variableOf("config") || slices.ContainsFunc(allSettings, func(s setting) bool { return variableOf(s.name) == name })
		if strings.HasPrefix(name, variableOf("")) && !known {
			unknown = append(unknown, name)
		}
	}
	return unknown
}

func (s *settings) logLevel() slog.Level {
	if s.verbose {
		return slog.LevelDebug
	}
	return slog.LevelInfo
}
