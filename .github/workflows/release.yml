# Tests and packages on each system, and attaches the archives to a draft release of a tag.
# Read assets/platforms/H264.txt before you publish that draft.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian 12 has the ffmpeg and the Chromium that the tests need, and its glibc is the oldest that
    # the program will then run on.
    container: rust:1-bookworm
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
      - name: The tag is the package's version
        if: github.ref_type == 'tag'
        run: test "v$(cargo pkgid | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - run: rustup target add x86_64-pc-windows-gnu
      - run: scripts/test
      - run: scripts/package linux windows
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: dist/*

  windows:
    needs: linux
    runs-on: windows-latest
    timeout-minutes: 90
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: linux-and-windows
          path: dist
      - name: Try the archive that is shipped
        run: |
          unzip -q dist/*-windows.zip -d unpacked
          scripts/try-program unpacked/*/gridstep.exe
      - run: rustup update stable
      - run: cargo test --release --locked --no-default-features --lib

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo test --release --locked --no-default-features --lib
      - run: scripts/package macos
      - name: Try the archive that is shipped
        run: |
          ditto -x -k dist/*-macos.zip unpacked
          scripts/try-program unpacked/*/gridstep.app/Contents/MacOS/gridstep
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/*

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --notes-file assets/platforms/H264.txt
        env:
          GH_TOKEN: ${{ github.token }}
