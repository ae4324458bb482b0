# Publishes the static site. Copy this to .github/workflows/, and in the repository's
# Settings > Pages choose "GitHub Actions" as the source.
name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          # It would look for a global pnpm, and the build brings its own.
          package-manager-cache: false
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm run site
        env:
          PARLOUR_BASE: ${{ steps.pages.outputs.base_path }}
          PARLOUR_ORIGIN: ${{ steps.pages.outputs.origin }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: apps/web/dist
      - id: deploy
        uses: actions/deploy-pages@v4
