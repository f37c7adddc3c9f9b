# Builds the program that needs no Python for each system, and keeps each download with the run.
name: program

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A program runs on nothing older than what it was built on.
        system: [macos-15, macos-15-intel, windows-2022, ubuntu-22.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    env:
      LANPLAY_INTERFACE: 127.0.0.1
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python .ci/build-program dist
      - name: Play a round
        run: |
          echo stick | dist/lanplay/lanplay solo 21 --pace 0 --bot-level hard > said.txt
          grep "The deal checked out" said.txt
      - uses: actions/upload-artifact@v4
        with:
          name: lanplay-${{ matrix.system }}
          path: dist/lanplay-*
          if-no-files-found: error
