# Builds one file for each system, tries it, and attaches it to the release of a pushed tag.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc, file: sungkahan-windows.exe, suffix: .exe }
          - { os: macos-latest, target: aarch64-apple-darwin, file: sungkahan-macos }
          - { os: macos-latest, target: x86_64-apple-darwin, file: sungkahan-macos-intel, foreign: true }
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, file: sungkahan-linux }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      FILE: ${{ matrix.file }}
      SUFFIX: ${{ matrix.suffix }}
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y musl-tools
      - run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          cargo +stable build --release --locked --target "$TARGET"
          cp "target/$TARGET/release/sungkahan$SUFFIX" "$FILE"
      - name: Run the demo from an empty folder
        if: ${{ !matrix.foreign }}
        run: |
          mkdir empty && cd empty
          "../$FILE" demo --listen 127.0.0.1:8123 &
          curl --fail --silent --retry 30 --retry-delay 1 --retry-all-errors --output page.html http://127.0.0.1:8123/events/2
          kill $!
          grep -q "Sample Harvest Festival" page.html
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.file }}
          path: ${{ matrix.file }}

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum sungkahan-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes sungkahan-* SHA256SUMS
