package bench

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
)

// hostLink ends what a child prints at its start.
var hostLink = regexp.MustCompile(`(http://\S+)/host#(\w*)`)

type child struct {
	process  *exec.Cmd
	url, key string
}

func startChild(ctx context.Context, program string, args ...string) (*child, error) {
	c := &child{process: exec.CommandContext(ctx, program, args...)}
	for _, variable := range os.Environ() {
		if !strings.HasPrefix(variable, "BLACKJACK_") { // A host's own settings must not reach it.
			c.process.Env = append(c.process.Env, variable)
		}
	}
	var complaint firstBytes
	c.process.Stderr = &complaint
	out, err := c.process.StdoutPipe()
	if err == nil {
		err = c.process.Start()
	}
	if err != nil {
		return nil, err
	}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if found := hostLink.FindStringSubmatch(lines.Text()); found != nil {
			c.url, c.key = found[1], found[2]
			return c, nil
		}
	}
	c.stop()
	return nil, fmt.Errorf("it did not start: %s", complaint)
}

// firstBytes keeps the start of a log.
type firstBytes []byte

func (b *firstBytes) Write(text []byte) (int, error) {
	*b = append(*b, text[:min(len(text), 1000-len(*b))]...)
	return len(text), nil
}

func (c *child) stop() {
	_ = c.process.Process.Kill() // Its store is thrown away.
	_ = c.process.Wait()
}

func (c *child) get(ctx context.Context, path string) ([]byte, error) {
	var body bytes.Buffer
	err := c.copy(ctx, path, &body)
	return body.Bytes(), err
}

func (c *child) copy(ctx context.Context, path string, to io.Writer) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.url+path, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+c.key)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", path, response.Status)
	}
	_, err = io.Copy(to, response.Body)
	return err
}

// awaitSnapshot keeps the one that a server takes as it starts out of the figures.
func (c *child) awaitSnapshot(ctx context.Context) error {
	for {
		var console wire.Console
		text, err := c.get(ctx, "/api/host")
		if err == nil {
			err = json.Unmarshal(text, &console)
		}
		if err != nil || console.Store != (wire.Store{}) {
			return err
		}
		sleepUntil(ctx, time.Now().Add(100*time.Millisecond))
	}
}

// usage is what a process has taken so far.
type usage struct{ cpuSeconds, residentBytes float64 }

func (c *child) usage(ctx context.Context) (u usage, err error) {
	figures, err := c.get(ctx, "/metrics")
	if err != nil {
		return u, err
	}
	for name, into := range map[string]*float64{"process_cpu_seconds_total": &u.cpuSeconds, "process_resident_memory_bytes": &u.residentBytes} {
		_, rest, _ := strings.Cut(string(figures), "\n"+name+" ")
		value, _, _ := strings.Cut(rest, "\n")
		if *into, err = strconv.ParseFloat(value, 64); err != nil {
			return u, errors.New("this system does not report " + name)
		}
	}
	return u, nil
}

func (c *child) saveProfiles(ctx context.Context, file string, length time.Duration) error {
	cpu, cpuErr := c.get(ctx, fmt.Sprintf("/debug/pprof/profile?seconds=%.0f", max(1, length.Seconds())))
	heap, heapErr := c.get(ctx, "/debug/pprof/heap")
	if err := errors.Join(cpuErr, heapErr); err != nil {
		return err
	}
	return errors.Join(os.WriteFile(file, cpu, 0o644), os.WriteFile(file+".heap", heap, 0o644))
}
