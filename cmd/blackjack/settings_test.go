package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const sampleSettings = `# A party
addr = "127.0.0.1:8000"
turn_time = "45s"
trusted_proxies = ["127.0.0.1", "10.0.0.0/8"]
verbose = true

[[table]]
name = "Café"
rules = "classic"
min_bet = 1000
max_bet = 5000
surrender = true
`

func shownSettings(t *testing.T, file string, flags ...string) (string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "blackjack.toml")
	succeed(t, os.WriteFile(path, []byte(file), 0o600))
	shown, err := runBriefly(t, append([]string{"settings", "--data", "chips", "--config", path}, flags...)...)
	return strings.Join(strings.Fields(shown), " "), err
}

func utf16(order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
	saved, _ := unicode.UTF16(order, mark).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
	return saved
}

func TestUTF16WithNoMarkIsRefusedWithItsCause(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		for _, text := range []string{sampleSettings, "\n" + sampleSettings, "verbose = true", "# only a comment", "[[table]]", "# 二十一点\n"} {
			_, err := shownSettings(t, utf16(order, unicode.IgnoreBOM, text))
			if err == nil || !strings.HasSuffix(err.Error(), "must be saved as UTF-8, or as UTF-16 with a byte-order mark") {
				t.Errorf("%q: got %v", text, err)
			}
		}
	}
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	const want = "addr 127.0.0.1:8000 advertise the likeliest public_url - trusted_proxies [127.0.0.1/32 10.0.0.0/8] data chips " +
		"turn_time 45s bet_time 15s max_tables 5000 max_sockets 20000 no_browser - verbose true " +
		"table Café: classic max_bet=5000 min_bet=1000 surrender=true"
	for name, file := range map[string]string{
		"as it is":           sampleSettings,
		"with a mark":        "\ufeff" + sampleSettings,
		"Notepad's Unicode":  utf16(unicode.LittleEndian, unicode.UseBOM, sampleSettings),
		"big-endian":         utf16(unicode.BigEndian, unicode.UseBOM, sampleSettings),
		"old Mac line ends":  strings.ReplaceAll(sampleSettings, "\n", "\r"),
		"pasted from a page": strings.NewReplacer("[[", "\ufeff[[", "rules", "\u200brules").Replace(sampleSettings),
		"stray spaces":       strings.NewReplacer("\n", " \t\n  ", `"classic"`, `" classic "`, "45s", "45 s", " = ", "\u00a0=  ").Replace(sampleSettings),
		"letter case":        strings.NewReplacer("true", "TRUE", "classic", "Classic", "45s", "45S", "turn_time", "Turn-Time").Replace(sampleSettings),
	} {
		if got, err := shownSettings(t, file); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestAFaultInTheFileNamesItsLineAndWhatIsAllowed(t *testing.T) {
	for _, c := range [][3]string{
		{"turn_time", "turntime", `line 3: there is no setting "turntime": choose from addr, advertise`},
		{`"45s"`, "45", `line 3: turn_time cannot be "45": use a time`},
		{`"45s"`, "45s", `line 3: "turn_time = 45s" is not a setting: write key = "text"`},
		{`"45s"`, "“45s”", "line 3: "},
		{"10.0.0.0/8", "proxy", "line 4: trusted_proxies cannot be"},
		{"verbose = true", `data = "C:\temp"`, "line 5: data cannot be"},
		{"verbose = true", `public_url = "example.org"`, "line 5: public_url cannot be"},
		{"verbose = true", "Turn-Time = '1s'", "line 5: turn_time is given twice"},
		{"verbose = true", `data = "C:\Users"`, "line 5: a backslash needs single quotes"},
		{"verbose = true", `addr = ":1"`, "line 5: "},
		{"[[table]]", "[table]", "line 7: there is no section"},
		{`name = "Café"`, "", "line 7: this table needs a name"},
		{"Café", "Caf\xe9", "line 8: the file must be saved as UTF-8"},
		{"classic", "poker", "line 9: there are no rules called \"poker\": choose classic or jackpot"},
		{"min_bet = 1000", "min_bet = 15", "line 10: min_bet cannot be \"15\": use a multiple of 10"},
		{"max_bet = 5000", "", "line 7: Those rules will not do: min_bet 1000 is above max_bet 500"},
		{"surrender = true", "play = 'at_once'\ndecks = 2", "line 7: Those rules will not do: play=at_once needs 4 decks or more"},
		{"surrender", "verbose", `line 12: a table has no key "verbose"`},
		{"surrender = true", "[[table]]\nname = 'CAFÉ'", "line 12: another table is already called"},
	} {
		if _, err := shownSettings(t, strings.Replace(sampleSettings, c[0], c[1], 1)); err == nil || !strings.Contains(err.Error(), "blackjack.toml, "+c[2]) {
			t.Errorf("%s: got %v, want %s", c[1], err, c[2])
		}
	}
}

func TestAStandingTableCanPlayAtOnce(t *testing.T) {
	shown, err := shownSettings(t, sampleSettings+"Play = 'At_Once'\nside-bets = true\n")
	if err != nil || !strings.Contains(shown, "play=at_once side_bets=true") {
		t.Errorf("got %v and\n%s", err, shown)
	}
}

func TestAFlagBeatsAVariableWhichBeatsTheFile(t *testing.T) {
	t.Setenv("BLACKJACK_TURN_TIME", "1m")
	t.Setenv("BLACKJACK_ADDR", "127.0.0.1:1")
	t.Setenv("BLACKJACK_VERBOSE", "Off")
	got, err := shownSettings(t, sampleSettings, "--addr", "127.0.0.1:2")
	for _, want := range []string{"addr 127.0.0.1:2 ", "turn_time 1m0s", "verbose false", "10.0.0.0/8"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in %q, %v", want, got, err)
		}
	}
	t.Setenv("BLACKJACK_MAX_TABLES", "many")
	if _, err := shownSettings(t, ""); err == nil || !strings.Contains(err.Error(), `BLACKJACK_MAX_TABLES cannot be "many"`) {
		t.Errorf("got %v", err)
	}
}

func TestHelpNamesEverySettingAndItsVariable(t *testing.T) {
	help, err := runBriefly(t, "--help")
	succeed(t, err)
	for _, one := range allSettings {
		if !strings.Contains(help, "--"+one.name) || !strings.Contains(help, variableOf(one.name)) {
			t.Errorf("no %s in\n%s", one.name, help)
		}
	}
}

func TestSettingsReadATildeAndNameAMistypedVariable(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Setenv("BLACKJACK_TURNTIME", "5s")
	for typed, want := range map[string]string{"~": home, "~/chips": filepath.Join(home, "chips"), "~chips": "~chips"} {
		shown, err := shownSettings(t, "", "--data="+typed)
		if err != nil || !strings.Contains(shown, " data "+want+" ") || !strings.HasSuffix(shown, `ignored "BLACKJACK_TURNTIME", which is no setting`) {
			t.Errorf("%s: got %q, %v", typed, shown, err)
		}
	}
}
