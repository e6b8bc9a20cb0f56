LINT_VERSION := v2.15.0
# Outside the tree, because the linter takes minutes to build and every clone can share it.
LINT_DIR := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/blackjack/golangci-lint-$(LINT_VERSION)
LINT := $(LINT_DIR)/golangci-lint
# npm writes this file last in every install.
NPM_INSTALL := webclient/node_modules/.package-lock.json

.PHONY: test lint test-go test-browser build linter

test: lint test-go test-browser

lint: linter $(NPM_INSTALL)
	"$(LINT)" run --allow-serial-runners
	cd webclient && npm run lint
	cd webclient && npm run typecheck
	cd webclient && npm run check-dist

test-go:
	go test -race ./...

test-browser: $(NPM_INSTALL)
	chromium=$$(.ci/chromium) && cd webclient && CHROMIUM="$$chromium" npm run e2e

build: $(NPM_INSTALL)
	go generate ./...
	cd webclient && npm run build

linter:
	test -x "$(LINT)" || GOBIN="$(LINT_DIR)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

$(NPM_INSTALL): webclient/package-lock.json
	cd webclient && npm ci
	touch $@
