name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # The core's API is compared with the released commit.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/cache@v4
        with:
          path: ~/.cache/tromino
          key: tools-${{ hashFiles('Cargo.lock', 'tests/requirements.txt', 'crates/xtask/src/compatibility.rs') }}
          restore-keys: tools-
      - name: Use the runner's own Chrome, which matches its chromedriver
        run: echo "CHROMIUM=$(command -v google-chrome)" >> "$GITHUB_ENV"
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: tromino-web
          path: target/release-files
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  pages:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    concurrency: pages
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  command:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked -p tromino-cli
      - run: cargo build --locked --release -p tromino-cli
      - uses: actions/upload-artifact@v4
        with:
          name: tromino-${{ runner.os }}
          path: |
            target/release/tromino
            target/release/tromino.exe
