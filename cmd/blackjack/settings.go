package main

import (
	"fmt"
	"log/slog"
	"os"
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
	name, usage, byDefault string
	// read stores a value, and returns it in its plain form.
	read func(s *settings, text string) (string, error)
}

var allSettings = []setting{
	{"addr", "listen on `HOST:PORT`", fmt.Sprintf(":%d, or the next free port", defaultPort), func(s *settings, v string) (string, error) {
		return parseInto(&s.addr, v, parseAddr)
	}},
	{"advertise", "give guests the address of this `INTERFACE`, or this IP address", "the likeliest", func(s *settings, v string) (string, error) {
		return parseInto(&s.advertise, v, parseText)
	}},
	{"public-url", "the `URL` that players use, where that is a proxy's; it may have a path", "", func(s *settings, v string) (string, error) {
		return parseInto(&s.web.PublicURL, v, httpapi.ParsePublicURL)
	}},
	{"trusted-proxies", "believe forwarded headers from this `LIST` of addresses and ranges", "none", func(s *settings, v string) (string, error) {
		return parseInto(&s.web.TrustedProxies, v, parseRanges)
	}},
	{"data", "keep chips and tables in `DIR`", "the user's data folder", func(s *settings, v string) (string, error) {
		return parseInto(&s.data, v, parsePath)
	}},
	{"turn-time", "`TIME` for a move or for insurance", hub.DefaultTurnTime.String(), func(s *settings, v string) (string, error) {
		return parseInto(&s.turnTime, v, parseTime)
	}},
	{"bet-time", "`TIME` to bet once someone is ready", hub.DefaultBetTime.String(), func(s *settings, v string) (string, error) {
		return parseInto(&s.betTime, v, parseTime)
	}},
	{"max-tables", "hold at most `N` tables", strconv.Itoa(lobby.DefaultMaxTables), func(s *settings, v string) (string, error) {
		return parseInto(&s.maxTables, v, parseCount)
	}},
	{"max-sockets", "hold at most `N` connections", strconv.Itoa(httpapi.DefaultMaxSockets), func(s *settings, v string) (string, error) {
		return parseInto(&s.web.MaxSockets, v, parseCount)
	}},
	{"no-browser", "do not open a browser at the start", "", func(s *settings, v string) (string, error) {
		return parseInto(&s.noBrowser, v, parseSwitch)
	}},
	{"verbose", "log every request", "", func(s *settings, v string) (string, error) {
		return parseInto(&s.verbose, v, parseSwitch)
	}},
}

func parseInto[T any](field *T, text string, parse func(string) (T, error)) (plain string, err error) {
	*field, err = parse(strings.TrimSpace(text))
	return fmt.Sprint(*field), err
}

func variableOf(name string) string {
	return "BLACKJACK_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_"))
}

// settingFlags makes --config and the flags of the settings with those names, or of every setting if none is named.
func settingFlags(names ...string) (flags []cli.Flag) {
	config := setting{name: "config", usage: "read settings and standing tables from a TOML `FILE`; a flag beats a variable, which beats the file"}
	for _, s := range append([]setting{config}, allSettings...) {
		switch usage := s.usage + " [$" + variableOf(s.name) + "]"; {
		case len(names) > 0 && s.name != config.name && !slices.Contains(names, s.name):
		case strings.Contains(usage, "`"): // The usage names a value, as in `DIR`.
			flags = append(flags, &cli.StringFlag{Name: s.name, Usage: usage, DefaultText: s.byDefault, Local: true})
		default:
			flags = append(flags, &cli.BoolFlag{Name: s.name, Usage: usage, Local: true})
		}
	}
	return flags
}

// flagOrVariable returns a setting's flag or else its variable, with which of them it was.
func flagOrVariable(command *cli.Command, name string) (text, source string) {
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
	if path, source := flagOrVariable(command, "config"); source != "" {
		if err := s.readFile(path); err != nil {
			return s, err
		}
	}
	for _, one := range allSettings {
		if text, source := flagOrVariable(command, one.name); source != "" {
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
