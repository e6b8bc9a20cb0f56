name: Test and release

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions:
  contents: read

env:
  # Not go.mod's 1.26.0, so that a release has the fixes made to Go since.
  GO_VERSION: 1.26.x

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          # make test-compat builds the earlier releases.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: ${{ env.GO_VERSION }}
          check-latest: true
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
          cache-dependency-path: webclient/package-lock.json
      - uses: actions/cache@v5
        with:
          path: ~/.cache/blackjack
          key: tools-ubuntu-24.04-${{ hashFiles('Makefile') }}
      - run: make test

  dist:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: ${{ env.GO_VERSION }}
          check-latest: true
          # Nothing that an earlier run left behind goes into a release.
          cache: false
      - run: make test-dist
        env:
          VERSION: ${{ github.ref_name }}
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist
          if-no-files-found: error

  # The one job that may write runs none of the project's code or tools.
  publish:
    needs: dist
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
      - run: sha256sum --check SHA256SUMS
      - run: gh release create "$TAG" ./* --verify-tag --generate-notes --prerelease="$PRERELEASE"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
