name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - id: site
        uses: actions/configure-pages@v5
      # Chats show a link's picture only if its address is complete.
      - run: sed -i 's|"preview.png"|"${{ steps.site.outputs.base_url }}/preview.png"|' www/index.html
      # Installing also builds www/pkg.
      - run: npm ci
      - uses: actions/upload-pages-artifact@v5
        with:
          path: www
      - id: deployment
        uses: actions/deploy-pages@v5
