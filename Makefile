# Outside the tree, because these take minutes to build and every clone can share them.
TOOLS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/blackjack
LINT_VERSION := v2.15.0
ACTIONLINT_VERSION := v1.7.12
NFPM_VERSION := v2.48.0
APIDIFF_VERSION := v0.0.0-20261121134650-e1094eeca1b5
LINT := $(TOOLS)/golangci-lint-$(LINT_VERSION)/golangci-lint
ACTIONLINT := $(TOOLS)/actionlint-$(ACTIONLINT_VERSION)/actionlint
NFPM := $(TOOLS)/nfpm-$(NFPM_VERSION)/nfpm
APIDIFF := $(TOOLS)/apidiff-$(APIDIFF_VERSION)/apidiff
# $(call install,PROGRAM,PACKAGE@VERSION) builds a tool unless it is there.
install = test -x "$(1)" || GOBIN="$$(dirname "$(1)")" go install $(2)
# Most of these tests wait on a server's clocks, so more can run at once than there are cores.
COMPAT := PATH="$$(dirname "$(APIDIFF)"):$$PATH" go test -count=1 -parallel 8 -tags deploy ./deploy/compat
# npm writes this file last in every install.
NPM_INSTALL := webclient/node_modules/.package-lock.json
VERSION ?= $(shell git describe --tags --match 'v*' 2>/dev/null || git log -1 --format=v0.0.0-%cd-%h --date=format:%Y%m%d%H%M%S)

.PHONY: test lint test-go test-compat test-deploy test-client test-browser test-two-hosts test-dist
.PHONY: record-release build dist linter actionlint nfpm apidiff

test: lint test-go test-compat test-deploy test-client test-browser

lint: linter actionlint $(NPM_INSTALL)
	"$(LINT)" run --allow-serial-runners --build-tags deploy
	"$(ACTIONLINT)"
	cd webclient && npm run lint
	cd webclient && npm run typecheck
	cd webclient && npm run check-dist

# The rules, the solver and repairs share nothing between goroutines, and run ten times as fast without the race detector.
REPAIRS := AnyOneDamage|InTheStructure|ALostHeader|AKillAtAnyStep
test-go:
	go test ./table/...
	go test -run '$(REPAIRS)' ./persist ./cmd/blackjack
	go test -race -skip '$(REPAIRS)' $$(go list ./... | grep -v /table)

test-compat: apidiff
	$(COMPAT)

test-deploy: nfpm
	.ci/proxies "$(TOOLS)/proxies"
	go mod download
	PATH="$$(dirname "$(NFPM)"):$$PATH:$(TOOLS)/proxies" go test -count=1 -timeout 20m -tags deploy ./deploy ./deploy/internal/...

test-client: $(NPM_INSTALL)
	cd webclient && npm test

test-browser: $(NPM_INSTALL)
	.ci/fonts
	cd webclient && npm run e2e

# Not part of make test, since it needs Linux and the right to make namespaces.
test-two-hosts: $(NPM_INSTALL)
	cd webclient && npm run two-hosts

# make test looks only into this machine's archive and package, and this into all of them.
test-dist: dist
	go test -count=1 -tags deploy ./deploy -run TestARelease -dist "$(CURDIR)/dist"

# The store's test reads the transcripts, so they come first.
record-release: apidiff
	$(COMPAT) -run TestTheServer -record
	$(COMPAT) -record

build: $(NPM_INSTALL)
	go generate ./...
	cd webclient && npm run build

dist: nfpm
	rm -rf dist
	go run ./deploy/dist -version "$(VERSION)" -nfpm "$(NFPM)"

linter:
	$(call install,$(LINT),github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION))

actionlint:
	$(call install,$(ACTIONLINT),github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION))

nfpm:
	$(call install,$(NFPM),github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION))

apidiff:
	$(call install,$(APIDIFF),golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION))

$(NPM_INSTALL): webclient/package-lock.json
	cd webclient && npm ci
	touch $@
