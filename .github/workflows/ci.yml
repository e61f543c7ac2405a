name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
      - name: Install the programs that the tests compare with
        run: sudo apt-get update && sudo apt-get install -y freecell-solver-bin parallel
      - run: ./test

  archive:
    strategy:
      fail-fast: false
      matrix:
        # The older Ubuntu, so that the binary runs with an older C library.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: rustup update --no-self-update stable && rustup target add wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
      - run: ./package
      - name: Try the binary
        run: |
          target/release/fairdeal deal canfield --winnable | target/release/fairdeal solve - --json | grep '"winnable"'
          target/release/fairdeal site public
        env:
          FAIRDEAL_FEEDBACK: ${{ vars.FAIRDEAL_FEEDBACK }}
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.os }}
          path: dist/fairdeal-*
          if-no-files-found: error
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v3
        with:
          path: public

  pages:
    if: github.ref == 'refs/heads/main'
    needs: [test, archive]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, archive]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: |
          sha256sum fairdeal-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --generate-notes fairdeal-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
