name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # As root on Debian, make installs Chromium, PostgreSQL and the proxies by itself.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size 2g
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        target: [test, release]
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$PWD"
      - run: make ${{ matrix.target }}

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    defaults:
      run:
        working-directory: deploy
    steps:
      - uses: actions/checkout@v6
      - run: sed s/games.example.org/localhost/ tilenook.env > .env
      - run: docker compose up --build --wait
      - run: curl --fail --insecure --retry 5 --retry-all-errors https://localhost/healthz
