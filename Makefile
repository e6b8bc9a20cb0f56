# Outside the tree, because these take minutes to build and every clone can share them.
TOOLS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/blackjack
LINT_VERSION := v2.15.0
LINT_DIR := $(TOOLS)/golangci-lint-$(LINT_VERSION)
LINT := $(LINT_DIR)/golangci-lint
NFPM_VERSION := v2.48.0
NFPM_DIR := $(TOOLS)/nfpm-$(NFPM_VERSION)
APIDIFF_VERSION := v0.0.0-20261121134650-e1094eeca1b5
APIDIFF_DIR := $(TOOLS)/apidiff-$(APIDIFF_VERSION)
# Most of these tests wait on a server's clocks, so more can run at once than there are cores.
COMPAT := PATH="$(APIDIFF_DIR):$$PATH" go test -count=1 -parallel 8 -tags deploy ./deploy/compat
# npm writes this file last in every install.
NPM_INSTALL := webclient/node_modules/.package-lock.json
VERSION ?= $(shell git describe --tags --match 'v*' 2>/dev/null || git log -1 --format=v0.0.0-%cd-%h --date=format:%Y%m%d%H%M%S)

.PHONY: test lint test-go test-compat test-deploy test-client test-browser record-release build dist linter apidiff

test: lint test-go test-compat test-deploy test-client test-browser

lint: linter $(NPM_INSTALL)
	"$(LINT)" run --allow-serial-runners --build-tags deploy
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

test-deploy:
	.ci/proxies "$(TOOLS)/proxies"
	go mod download
	PATH="$$PATH:$(TOOLS)/proxies" go test -count=1 -timeout 20m -tags deploy ./deploy

test-client: $(NPM_INSTALL)
	cd webclient && npm test

test-browser: $(NPM_INSTALL)
	.ci/fonts
	cd webclient && npm run e2e

# The store's test reads the transcripts, so they come first.
record-release: apidiff
	$(COMPAT) -run TestTheServer -record
	$(COMPAT) -record

build: $(NPM_INSTALL)
	go generate ./...
	cd webclient && npm run build

dist:
	test -x "$(NFPM_DIR)/nfpm" || GOBIN="$(NFPM_DIR)" go install github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION)
	rm -rf dist
	go run ./deploy/dist -version "$(VERSION)" -nfpm "$(NFPM_DIR)/nfpm"

linter:
	test -x "$(LINT)" || GOBIN="$(LINT_DIR)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

apidiff:
	test -x "$(APIDIFF_DIR)/apidiff" || GOBIN="$(APIDIFF_DIR)" go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

$(NPM_INSTALL): webclient/package-lock.json
	cd webclient && npm ci
	touch $@
