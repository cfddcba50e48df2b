name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - name: Install the prerequisites
        run: |
          apt-get update
          apt-get install --yes bzip2 ca-certificates curl g++ git xz-utils
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Make the packages, and try each
        run: ./dev test packages
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(cat build/native/version)"
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/packages
          compression-level: 0

  release:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - name: Draft a release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes ./*
