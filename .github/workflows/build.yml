name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-26]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: scripts/test

  installer:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-26, macos-26-intel]
        include:
          # The runner's own Python needs a newer glibc than the bundle may.
          - os: ubuntu-24.04
            container: python:3.11-bookworm
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      CAN_SIGN: ${{ secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        if: runner.os != 'Linux'
        with:
          # The last 3.11 that python.org built. Its Mac build runs on old systems too.
          python-version: "3.11.9"
      - name: The tag names the version
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import razz_trainer; print(razz_trainer.__version__, end="")')"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Put the Developer ID in a keychain
        if: runner.os == 'macOS' && env.CAN_SIGN == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          password=$(uuidgen)
          base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain"
          security list-keychains -d user -s "$keychain"
      - run: scripts/package
        env:
          DEB_MAINTAINER: ${{ vars.DEB_MAINTAINER }}
          MACOS_SIGNING_IDENTITY: ${{ runner.os == 'macOS' && secrets.MACOS_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_PASSWORD || '' }}
      - name: Install and self-test on Linux
        if: runner.os == 'Linux'
        run: |
          scripts/check-glibc build/linux/razz-trainer
          apt-get update
          apt-get install -y xvfb xauth ./dist/*.deb
          xvfb-run -a -s "-screen 0 1440x900x24" razz-trainer --self-test screenshots
          tar -xf dist/*.tar.xz -C "$RUNNER_TEMP"
          "$RUNNER_TEMP/razz-trainer/razz-trainer" --self-test screenshots/portable
      - name: Install and self-test on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist/*.exe) -ArgumentList /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          $app = "$env:LOCALAPPDATA/Programs/Razz Trainer/razz-trainer.exe"
          exit (Start-Process $app -ArgumentList --self-test, screenshots -Wait -PassThru).ExitCode
      - name: Mount and self-test on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -readonly -mountpoint "$RUNNER_TEMP/image"
          "$RUNNER_TEMP/image/Razz Trainer.app/Contents/MacOS/razz-trainer" --self-test screenshots
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: screenshots-${{ matrix.os }}
          path: screenshots
      - uses: actions/upload-artifact@v7
        with:
          name: installer-${{ matrix.os }}
          path: dist
          if-no-files-found: error

  release:
    needs: installer
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installer-*
          merge-multiple: true
      - run: sha256sum razz-trainer* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" razz-trainer* SHA256SUMS --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
