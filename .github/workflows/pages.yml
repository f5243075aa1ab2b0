# Tests every change, and publishes to GitHub Pages the very build of main that passed.
name: Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    outputs:
      pages: ${{ steps.pages.outcome }}
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/simon
            ~/.cache/trunk
            ~/.cargo/registry
            target
          key: build-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'Trunk.toml', 'scripts/lib/rust.sh') }}
          restore-keys: build-${{ runner.os }}-
      # Where Pages is not set up, as in a fork, the checks run and nothing is published. GitHub then answers 404.
      # Any other trouble with Pages fails the run, in this step or the next.
      - id: site
        if: github.ref == 'refs/heads/main'
        env:
          TOKEN: ${{ github.token }}
        run: |
          status=$(curl --silent --show-error --output /dev/null --write-out '%{http_code}' \
            --header "Authorization: Bearer $TOKEN" "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/pages")
          if [ "$status" = 404 ]; then
            echo "::notice::Pages is not set up for this repository, so nothing will be published."
          else
            echo "wanted=true" >> "$GITHUB_OUTPUT"
          fi
      - id: pages
        if: steps.site.outputs.wanted == 'true'
        uses: actions/configure-pages@v6
      - run: .ci/run
        env:
          SIMON_SITE_URL: ${{ steps.pages.outputs.base_url }}
      - if: steps.pages.outcome == 'success'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: needs.test.outputs.pages == 'success'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
