name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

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
        os: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      PYTHONUTF8: "1"
      TORCH_CPU_INDEX: ${{ vars.TORCH_CPU_INDEX }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - if: runner.os != 'Windows'
        run: scripts/check
      - if: runner.os == 'Windows'
        run: python scripts/project.py check

  build:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: deb, os: ubuntu-24.04 }
          - { target: windows, os: ubuntu-24.04 }
          - { target: macos, os: macos-15 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Load the Apple signing identity, if there is one
        if: matrix.target == 'macos'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
          APPLE_TEAM: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          password=$(uuidgen)
          security create-keychain -p "$password" signing.keychain
          security set-keychain-settings -lut 3600 signing.keychain
          security default-keychain -s signing.keychain
          security list-keychains -d user -s signing.keychain
          security unlock-keychain -p "$password" signing.keychain
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/identity.p12"
          security import "$RUNNER_TEMP/identity.p12" -k signing.keychain -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -s -k "$password" signing.keychain >/dev/null
          echo "MACOS_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"
          [ -n "$APPLE_ID" ] || exit 0
          xcrun notarytool store-credentials notary --apple-id "$APPLE_ID" --password "$APPLE_PASSWORD" --team-id "$APPLE_TEAM"
          echo "MACOS_NOTARY=notary" >>"$GITHUB_ENV"
      - name: Fetch the Windows signing tool and log in, if that is set up
        if: matrix.target == 'windows'
        env:
          SET_UP: ${{ secrets.WINDOWS_SIGN_SETUP }}
        run: eval "$SET_UP"
      - run: packaging/build ${{ matrix.target }}
        env:
          WINDOWS_SIGN_COMMAND: ${{ matrix.target == 'windows' && secrets.WINDOWS_SIGN_COMMAND || '' }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*
          compression-level: 0
          if-no-files-found: error

  smoke:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: deb, os: ubuntu-24.04 }
          - { target: windows, os: windows-2022 }
          - { target: macos, os: macos-15 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist
      - if: matrix.target == 'deb'
        run: sudo packaging/try-deb
      - if: matrix.target == 'windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist/*-setup.exe).FullName /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          $program = "$env:LOCALAPPDATA\Programs\Stress Tutor"
          & "$program\runtime\python.exe" -I -X utf8 packaging/smoke.py "$program\bin\stress-tutor.exe"
      - if: matrix.target == 'macos'
        run: |
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          cp -R "$RUNNER_TEMP/image/Stress Tutor.app" "$RUNNER_TEMP"
          contents="$RUNNER_TEMP/Stress Tutor.app/Contents"
          "$contents/Resources/runtime/bin/python3" -I packaging/smoke.py "$contents/MacOS/stress-tutor"

  release:
    if: github.ref_type == 'tag'
    needs: smoke
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
