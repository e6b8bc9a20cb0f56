package httpapi

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/labstack/echo/v4"
)

var (
	plainPath = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*$`)
	// ownPath matches a sub-path that could be taken for one of the server's routes.
	// It lacks later pages, such as /night, since the first release took those as sub-paths.
	ownPath = regexp.MustCompile(`^/(api|assets|debug|healthz|host|link|me|metrics|practice|replay|t|tournament|tv|ws)(/|$)`)
)

// ParsePublicURL reads the address that players use. The result has no final slash and no default port, as in an Origin.
func ParsePublicURL(text string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimRight(text, "/"))
	switch {
	case err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" ||
		u.User != nil || strings.ContainsAny(text, "?#") || !plainPath.MatchString(u.Path):
		return nil, errors.New("use a plain address, such as https://example.org or https://example.org/blackjack")
	case ownPath.MatchString(u.Path):
		return nil, errors.New("its path begins like one of the server's own pages: use another, such as /blackjack")
	}
	u.Host = strings.TrimSuffix(strings.ToLower(u.Host), map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	return u, nil
}

// basePath is what stands before every route in a browser: empty, or such as /blackjack.
func (o Options) basePath() string {
	if o.PublicURL == nil {
		return ""
	}
	return o.PublicURL.Path
}

// underBasePath takes routes with the base path or without, so a proxy may strip it and local tools need not know it.
func (o Options) underBasePath(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		address := c.Request().URL
		if rest, under := strings.CutPrefix(address.Path, o.basePath()); under && o.basePath() != "" && (rest == "" || rest[0] == '/') {
			address.Path, address.RawPath = "/"+strings.TrimPrefix(rest, "/"), ""
		}
		return next(c)
	}
}

// redirectToMeantPage forwards a page's link that has caught the end of its sentence, or capitals.
func (o Options) redirectToMeantPage(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		address := c.Request().URL
		meant := "/" + strings.ToLower(strings.TrimFunc(address.Path, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }))
		if meant == address.Path || c.Request().Method != http.MethodGet || !slices.Contains(pages, meant) {
			return next(c)
		}
		return c.Redirect(http.StatusFound, (&url.URL{Path: o.basePath() + meant, RawQuery: address.RawQuery}).String())
	}
}

// otherOrigins is the origins that are ours beside the one that a request's Host names.
func (o Options) otherOrigins() []string {
	if o.PublicURL == nil {
		return nil
	}
	return []string{o.PublicURL.Scheme + "://" + o.PublicURL.Host}
}

// addressOfClient believes X-Forwarded-For from those proxies alone. Left to itself, echo would trust any private address.
func addressOfClient(proxies []netip.Prefix) echo.IPExtractor {
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		_, network, _ := net.ParseCIDR(proxy.String())
		trust = append(trust, echo.TrustIPRange(network))
	}
	return echo.ExtractIPFromXFFHeader(trust...)
}
