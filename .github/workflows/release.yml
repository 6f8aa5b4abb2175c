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
          - { os: macos-latest, target: x86_64-apple-darwin, file: sungkahan-macos-intel }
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
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Take it through a day
        # The Intel build runs under Rosetta.
        run: python scripts/day --fresh-machine "$FILE"
        env:
          PYTHONUTF8: 1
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
