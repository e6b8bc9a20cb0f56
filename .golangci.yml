version: "2"

linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, forbidigo, misspell, nolintlint, revive, unconvert, unparam]
  settings:
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)$
          msg: the game is given the time
    misspell:
      locale: UK
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        # What each package may import of ours. A final $ leaves out the packages below.
        table:
          list-mode: lax
          files: ["**/table/*.go", "**/table/*/*.go", "!**/table/sandbox/*.go", "!$test"]
          deny: &ours
            - pkg: github.com/blackjack/blackjack
              desc: see the table of packages in docs/architecture.md
          allow:
            - github.com/blackjack/blackjack/table$
            - github.com/blackjack/blackjack/table/phrase
        sandbox:
          list-mode: lax
          files: ["**/table/sandbox/*.go", "!$test"]
          deny: *ours
          allow:
            - github.com/blackjack/blackjack/table$
            - github.com/blackjack/blackjack/table/phrase
            - github.com/blackjack/blackjack/table/strategy
        persist:
          list-mode: lax
          files: ["**/persist/*.go", "!$test"]
          deny: *ours
          allow:
            - github.com/blackjack/blackjack/internal/shell
            - github.com/blackjack/blackjack/persist/internal
            - github.com/blackjack/blackjack/table
        wire:
          list-mode: lax
          files: ["**/hub/wire/*.go", "!$test"]
          deny: *ours
          allow:
            - github.com/blackjack/blackjack/table
        helpers:
          list-mode: lax
          files: ["**/hub/internal/{codes,crowd,encode,holds,looks,names,solved}/*.go", "**/hub/wire/tsgen/*.go", "**/hub/wire/internal/**", "**/hub/metrics/*.go", "!$test"]
          deny: *ours
          allow:
            - github.com/blackjack/blackjack/hub/internal/looks
            - github.com/blackjack/blackjack/hub/internal/names
            - github.com/blackjack/blackjack/hub/wire$
            - github.com/blackjack/blackjack/table
        game:
          list-mode: lax
          files: ["**/hub/internal/game/*.go", "!$test"]
          deny: *ours
          allow:
            - github.com/blackjack/blackjack/hub/internal/holds
            - github.com/blackjack/blackjack/hub/internal/looks
            - github.com/blackjack/blackjack/hub/internal/names
            - github.com/blackjack/blackjack/hub/wire$
            - github.com/blackjack/blackjack/table
        socket:
          list-mode: lax
          files: ["**/hub/internal/socket/**", "!$test"]
          deny: *ours
          allow:
            - github.com/blackjack/blackjack/hub/internal/socket/upgrade
            - github.com/blackjack/blackjack/hub/wire$
        party:
          list-mode: lax
          files: ["**/hub/internal/party/*.go", "!$test"]
          deny: *ours
          allow:
            - github.com/blackjack/blackjack/hub/internal/codes
            - github.com/blackjack/blackjack/hub/internal/holds
            - github.com/blackjack/blackjack/hub/internal/looks
            - github.com/blackjack/blackjack/hub/internal/names
            - github.com/blackjack/blackjack/hub/wire$
            - github.com/blackjack/blackjack/persist
            - github.com/blackjack/blackjack/table$
            - github.com/blackjack/blackjack/table/phrase
        hub:
          list-mode: lax
          files: ["**/hub/*.go", "!$test"]
          deny: *ours
          allow:
            - github.com/blackjack/blackjack/hub/internal/encode
            - github.com/blackjack/blackjack/hub/internal/game
            - github.com/blackjack/blackjack/hub/internal/solved
            - github.com/blackjack/blackjack/hub/metrics
            - github.com/blackjack/blackjack/hub/wire$
            - github.com/blackjack/blackjack/persist
            - github.com/blackjack/blackjack/table
        session:
          list-mode: lax
          files: ["**/hub/internal/session/*.go", "!$test"]
          deny: *ours
          allow:
            - github.com/blackjack/blackjack/hub$
            - github.com/blackjack/blackjack/hub/internal/party
            - github.com/blackjack/blackjack/hub/internal/socket$
            - github.com/blackjack/blackjack/hub/metrics
            - github.com/blackjack/blackjack/hub/wire$
            - github.com/blackjack/blackjack/persist
        tournament:
          list-mode: lax
          files: ["**/hub/lobby/internal/{directing,lobbytest,tournament}/*.go", "!$test"]
          deny: *ours
          allow:
            - github.com/blackjack/blackjack/hub/lobby/internal/directing
            - github.com/blackjack/blackjack/hub$
            - github.com/blackjack/blackjack/hub/internal/looks
            - github.com/blackjack/blackjack/hub/internal/names
            - github.com/blackjack/blackjack/hub/wire$
            - github.com/blackjack/blackjack/persist
            - github.com/blackjack/blackjack/table
        night:
          list-mode: lax
          files: ["**/hub/lobby/internal/night/*.go", "!$test"]
          deny: *ours
          allow:
            - github.com/blackjack/blackjack/hub/lobby/internal/directing
            - github.com/blackjack/blackjack/hub$
            - github.com/blackjack/blackjack/hub/internal/codes
            - github.com/blackjack/blackjack/hub/internal/game
            - github.com/blackjack/blackjack/hub/internal/looks
            - github.com/blackjack/blackjack/hub/internal/names
            - github.com/blackjack/blackjack/hub/wire$
            - github.com/blackjack/blackjack/persist
            - github.com/blackjack/blackjack/table
        lobby:
          list-mode: lax
          files: ["**/hub/lobby/*.go", "!$test"]
          deny: *ours
          allow:
            - github.com/blackjack/blackjack/hub$
            - github.com/blackjack/blackjack/hub/internal/codes
            - github.com/blackjack/blackjack/hub/internal/looks
            - github.com/blackjack/blackjack/hub/internal/names
            - github.com/blackjack/blackjack/hub/internal/party
            - github.com/blackjack/blackjack/hub/lobby/internal
            - github.com/blackjack/blackjack/hub/wire$
            - github.com/blackjack/blackjack/persist
            - github.com/blackjack/blackjack/table
        httpapi:
          list-mode: lax
          files: ["**/hub/httpapi/*.go", "!$test"]
          deny: *ours
          allow:
            - github.com/blackjack/blackjack/hub$
            - github.com/blackjack/blackjack/hub/internal
            - github.com/blackjack/blackjack/hub/lan
            - github.com/blackjack/blackjack/hub/lobby$
            - github.com/blackjack/blackjack/hub/metrics
            - github.com/blackjack/blackjack/hub/wire$
            - github.com/blackjack/blackjack/persist
            - github.com/blackjack/blackjack/table
        client:
          list-mode: lax
          files: ["**/hub/client/*.go", "!$test"]
          deny: *ours
          allow:
            - github.com/blackjack/blackjack/hub/wire$
            - github.com/blackjack/blackjack/table$
        leaves:
          list-mode: lax
          files: ["**/hub/lan/*.go", "**/webclient/*.go", "**/persist/internal/**", "**/cmd/blackjack/internal/**", "!$test"]
          deny: *ours

        # Imports that have one home.
        bbolt:
          list-mode: lax
          files: ["$all", "!**/persist/*.go", "!**/deploy/compat/*_test.go"]
          deny:
            - pkg: go.etcd.io/bbolt
              desc: only persist knows the database
        echo:
          list-mode: lax
          files: ["$all", "!**/hub/httpapi/**"]
          deny:
            - pkg: github.com/labstack/echo
              desc: only hub/httpapi knows the web framework
        websocket:
          list-mode: lax
          files: ["$all", "!**/hub/internal/socket/**", "!**/hub/httpapi/relay/*.go", "!**/hub/httpapi/*_test.go", "!**/hub/client/*.go", "!**/deploy/compat/*_test.go"]
          deny:
            - pkg: github.com/coder/websocket
              desc: only hub/internal/socket knows a WebSocket
        tabletest:
          list-mode: lax
          files: ["$all", "!$test", "!**/webclient/e2e/stacked/*.go"]
          deny:
            - pkg: github.com/blackjack/blackjack/table/tabletest
              desc: the shipped binary must not be able to choose cards
        pure:
          list-mode: lax
          files: ["**/table/*.go", "**/table/tourney/*.go", "!$test"]
          deny:
            - { pkg: crypto/rand, desc: the rules have no randomness of their own }
            - { pkg: math/rand, desc: the rules have no randomness of their own }
            - { pkg: net, desc: the rules do no I/O }
            - { pkg: os, desc: the rules do no I/O }
            - { pkg: time, desc: the rules have no clock }
        machine:
          list-mode: lax
          files: ["**/hub/internal/game/*.go", "!$test"]
          deny:
            - { pkg: context, desc: the game waits for nothing }
            - { pkg: crypto/rand, desc: the game is given its randomness }
            - { pkg: math/rand, desc: the game is given its randomness }
            - { pkg: net, desc: the game does no I/O }
            - { pkg: os, desc: the game does no I/O }
            - { pkg: sync, desc: the game has no goroutine }
        policy:
          list-mode: lax
          files: ["**/hub/internal/{party,session}/*.go", "**/hub/lobby/**", "!$test"]
          deny:
            - { pkg: net/http, desc: decisions know nothing of HTTP }
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
    rules:
      - { linters: [forbidigo], path-except: hub/internal/game/ }
      # unparam does not see that these methods are the interface Event's.
      - { linters: [unparam], path: hub/internal/game/, text: '\.apply - ' }

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
