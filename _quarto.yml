quarto-required: ">=1.9.38 <1.10" # The build reads Quarto's markup, which changes between series.

project:
  type: book
  output-dir: _site
  pre-render: src/costbook/pipeline/before_render.py
  post-render: src/costbook/pipeline/after_render.py

book:
  title: The Cost Function
  subtitle: How to measure whether a line fits
  author: The Cost Function authors
  output-file: the-cost-function
  # Where the book is published: see docs/publishing.md.
  # site-url:
  search: false # The book builds its own index, which leaves the answers out.
  chapters:
    - index.qmd
    - part: The core lesson
      chapters:
        - chapters/parameters.qmd
        - chapters/building-the-cost.qmd
        - chapters/one-parameter.qmd
        - chapters/surface.qmd
        - chapters/contours.qmd
        - chapters/lab.qmd
    - part: Going further
      chapters:
        - chapters/why-squares.qmd
        - chapters/shape-of-the-bowl.qmd
        - chapters/gradient-descent.qmd
    - part: Practice and reference
      chapters:
        - chapters/playground.qmd
        - chapters/review.qmd
        - chapters/notation.qmd
        - chapters/about.qmd

lang: en-GB
number-depth: 1
toc: false # true lists each page's sections under its title.
toc-title: On this page

execute:
  echo: false
  daemon: false # A kernel kept alive would go on running old code from src/.
  # The same for the site and the PDF, so that one run of the cells serves both.
  fig-format: svg
  fig-width: 7
  fig-height: 5

engines:
  - path: src/costbook/pipeline/engine/engine.js

filters:
  - at: pre-ast
    path: assets/filters/main.lua
  - at: post-render
    path: assets/filters/references.lua

format:
  html:
    theme: none
    minimal: true
    code-copy: true
    template: assets/templates/page.html
    html-math-method: katex
  typst:
    papersize: a4
    font-paths: .build/fonts
    template-partials:
      - assets/templates/typst-show.typ
