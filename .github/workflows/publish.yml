name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install WebKit, which the tests can do only as root
        run: sudo apt-get update -qq && sudo apt-get install -y -qq webkit2gtk-driver xvfb
      - run: python run.py test

  # It waits for its own build and check of the content, and not for the job above.
  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - id: pages
        uses: actions/configure-pages@v6
      - name: Tell the book its address, and where its source is
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          REPO_URL: ${{ github.server_url }}/${{ github.repository }}
          VISIBILITY: ${{ github.event.repository.visibility }}
        run: |
          printf 'book:\n  site-url: "%s/"\n' "$SITE_URL" > _quarto.yml.local
          if [ "$VISIBILITY" = public ] && ! grep -q '^ *repo-url:' _quarto.yml; then
            printf '  repo-url: "%s"\n' "$REPO_URL" >> _quarto.yml.local
          fi
      - run: python run.py check
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site
      - id: deploy
        uses: actions/deploy-pages@v5
