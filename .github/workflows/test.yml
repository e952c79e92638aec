name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install PostgreSQL and fonts
        run: |
          sudo apt-get update --quiet
          sudo apt-get install --quiet --yes --no-install-recommends \
            postgresql fonts-liberation fonts-roboto-slab fonts-roboto-unhinted
      # Ubuntu packages Chromium only as a snap, so take the build that Playwright pins.
      - name: Install the tools and Chromium
        env:
          PLAYWRIGHT_BROWSERS_PATH: ${{ runner.temp }}/browsers
        run: |
          python scripts/bootstrap.py
          .venv/bin/playwright install --with-deps --only-shell chromium
          browser=$(find "$PLAYWRIGHT_BROWSERS_PATH" -type f -name '*headless?shell' -print -quit)
          echo "PUSHLUCK_CHROMIUM=${browser:?Playwright installed no browser}" >>"$GITHUB_ENV"
      - run: scripts/test
