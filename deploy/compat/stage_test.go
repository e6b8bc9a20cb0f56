//go:build deploy

package compat

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// attempts is how often a script may start again. An even chance fails them all once in 2^100 runs.
const attempts = 100

var errUnlucky = errors.New("chance fell otherwise")

// stage carries out steps against one server.
type stage struct {
	server  *server
	values  variables
	sockets map[string]*socket
	ignored map[string]bool
	// lastAnswer is what "given" looks at.
	lastAnswer string
}

func newStage(s *server) *stage {
	return &stage{server: s, values: newVariables(s), sockets: map[string]*socket{}, ignored: map[string]bool{}}
}

// untilLucky repeats an attempt for as long as one of its "given" steps is not met.
func untilLucky(t *testing.T, attempt func() error) {
	t.Helper()
	err := attempt()
	for n := 1; n < attempts && errors.Is(err, errUnlucky); n++ {
		err = attempt()
	}
	check(t, err)
}

// play hands each step's answers to answered, and then kills the server.
func (st *stage) play(ctx context.Context, s script, answered func(step, []string)) error {
	defer func() {
		st.server.kill() // First, so that it sees nobody leave.
		for _, socket := range st.sockets {
			socket.close()
		}
	}()
	for _, step := range s {
		ctx, cancel := context.WithTimeout(ctx, patience)
		answers, err := st.do(ctx, step.text)
		cancel()
		if err != nil {
			return fmt.Errorf("%s: %s: %w", step.position, step.text, err)
		}
		if len(answers) > 0 {
			st.lastAnswer = answers[len(answers)-1]
		}
		answered(step, answers)
	}
	return nil
}

func (st *stage) do(ctx context.Context, text string) (answers []string, err error) {
	if text == "" || strings.HasPrefix(text, "#") {
		return nil, nil
	}
	if text, err = st.values.expand(text); err != nil {
		return nil, err
	}
	switch word, rest := firstWord(text); word {
	case "stack":
		err = st.server.stack(rest)
	case "given":
		if !meets(st.lastAnswer, rest) {
			err = errUnlucky
		}
	case "let":
		name, value := firstWord(rest)
		st.values[name] = value
	case "ignore":
		st.ignored[rest] = true
	default:
		return st.act(ctx, word, rest)
	}
	return nil, err
}

func (st *stage) act(ctx context.Context, actor, action string) (answers []string, err error) {
	socket := st.sockets[actor]
	switch verb, rest := firstWord(action); verb {
	case "opens":
		socket.close()
		st.sockets[actor], answers, err = dial(ctx, st.server.url+"/ws/"+rest)
	case "sends":
		answers, err = socket.send(ctx, rest)
	case "sees":
		answers, err = socket.readUntil(ctx, func(message string) bool { return isState(message) && meets(message, rest) })
	case "hears":
		answers, err = socket.readUntil(ctx, func(message string) bool { return !isState(message) })
	case "closes":
		socket.close()
	case "orders":
		path, body := firstWord(rest)
		answers, err = st.request(ctx, actor, http.MethodPatch, path, body)
		return answers[:min(1, len(answers))], err
	case "awaits":
		path, condition := firstWord(rest)
		return st.poll(ctx, actor, path, condition)
	default:
		path, body := firstWord(rest)
		return st.request(ctx, actor, verb, path, body)
	}
	for _, answer := range answers {
		if isState(answer) {
			st.values["round"], st.values["decision"] = gjson.Get(answer, "round").Raw, gjson.Get(answer, "turn.decision").Raw
		}
	}
	return answers, err
}

// meets tests JSON against a condition of the form FIELD VALUE.
func meets(text, condition string) bool {
	field, value := firstWord(condition)
	return gjson.Get(text, field).String() == value
}

func (st *stage) poll(ctx context.Context, actor, path, condition string) ([]string, error) {
	for tick := time.Tick(50 * time.Millisecond); ; <-tick {
		answers, err := st.request(ctx, actor, http.MethodGet, path, "")
		if err != nil || meets(answers[len(answers)-1], condition) {
			return answers, err
		}
	}
}

func (st *stage) request(ctx context.Context, actor, method, path, body string) ([]string, error) {
	request, err := http.NewRequestWithContext(ctx, method, st.server.url+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	if token := st.values.tokenOf(actor); token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return linesOf(response)
}

// linesOf is a response's status and type, its cookies, and its body unless that is a page or a picture.
func linesOf(response *http.Response) ([]string, error) {
	kind := response.Header.Get("Content-Type")
	lines := append([]string{fmt.Sprint(response.StatusCode, " ", kind)}, response.Header.Values("Set-Cookie")...)
	body, err := io.ReadAll(response.Body)
	if len(body) > 0 && !strings.HasPrefix(kind, "text/html") && !strings.HasPrefix(kind, "image/") {
		lines = append(lines, strings.Split(strings.TrimSpace(string(body)), "\n")...)
	}
	return lines, err
}
