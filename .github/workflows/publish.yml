name: Publish

# A push to main publishes the site on GitHub Pages, and a tag makes a draft of a release.
on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

concurrency: publish-${{ github.ref }}

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64 }
          - { runner: ubuntu-24.04-arm, target: aarch64 }
          - { runner: macos-latest, target: universal2-apple-darwin }
          - { runner: windows-latest, target: x64 }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out dist
      - name: Try the wheel
        run: |
          pip install dist/*.whl
          wumpus replay book --actions FLFFGLLFFRFC
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.target }}
          path: dist/*.whl

  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm test

  site:
    needs: [wheel, tests]
    runs-on: ubuntu-latest
    outputs:
      has-pages: ${{ steps.pages.outcome == 'success' }}
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: actions/download-artifact@v7
        with:
          pattern: wheel-*
          merge-multiple: true
          path: dist/wheels
      # Where Pages is not switched on, the zip is still made.
      - id: pages
        if: github.ref_type == 'branch'
        continue-on-error: true
        uses: actions/configure-pages@v6
      # Chats show a link's picture only if its address is complete.
      - if: steps.pages.outcome == 'success'
        run: sed -i 's|"preview.png"|"${{ steps.pages.outputs.base_url }}/preview.png"|' www/index.html
      - run: npm ci --ignore-scripts
      - run: npm run site -- dist/wheels
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: dist/wumpus-world-site.zip
      - if: steps.pages.outcome == 'success'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  pages:
    needs: site
    if: needs.site.outputs.has-pages == 'true'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  # A published release may be immutable, so its files go into a draft, which a person publishes.
  draft:
    needs: site
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.whl ./*.zip --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
