name: Publish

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
  build:
    runs-on: ubuntu-latest
    outputs:
      pages: ${{ steps.pages.outcome }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # Without Pages there is no address, but the zip is made all the same.
      - id: pages
        uses: actions/configure-pages@v6
        continue-on-error: true
      - run: npm run build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          VITE_SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
      - name: Keep the site as a zip, for any other host
        uses: actions/upload-artifact@v7
        with:
          name: hangman-site
          path: dist/site
      - if: steps.pages.outcome == 'success'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  deploy:
    needs: build
    if: needs.build.outputs.pages == 'success'
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
