#let quarto-callout = callout
#let accent = rgb("$palette.line$")
#let muted = rgb("$palette.muted$")
#let rule = rgb("$palette.rule$")

#set document(title: [$title$])
#set text(font: ("Libertinus Serif", "DejaVu Sans"), size: 11pt, lang: "en", region: "gb")
#set par(leading: 0.68em, spacing: 1.05em)
#set page(margin: (x: 2.6cm, y: 2.5cm))
// Quarto's own numbering reads this state too.
#let appendix-state = state("appendix-state", none)
#let chapter-label(n) = numbering(if appendix-state.get() == none { "1" } else { "A" }, n)
#set heading(numbering: (..n) => if n.pos().len() == 1 { chapter-label(n.pos().first()) })
#set table(stroke: (_, y) => (bottom: 0.5pt + if y == 0 { muted } else { rule }))
#set figure(numbering: n => {
  let chapter = counter(heading).get().first()
  if chapter > 0 [#chapter-label(chapter).#n] else [#n]
})
#show ref: set text(fill: accent)
#show link: set text(fill: accent)
#show raw: set text(size: 8.8pt)
#show table: it => align(center, block(breakable: it.children.len() > 40, it))
#show figure.caption: it => align(left, text(size: 9.5pt, fill: muted, it))
#show figure: set block(above: 1.4em, below: 1.4em)
#show heading.where(level: 2): it => block(above: 1.6em, below: 0.8em, text(size: 13.5pt, it.body))

// chapters.lua calls this where each part starts. The name is shown above its chapters' titles.
#let current-part = state("part", none)
#let part(name) = current-part.update(name)
#let start-appendices() = part(none) + appendix-state.update(true)
#show heading.where(level: 1): it => {
  pagebreak(weak: true)
  block(below: 1.2em, {
    if it.numbering != none {
      let kind = if appendix-state.get() == none [Chapter] else [Appendix]
      let name = current-part.get()
      text(size: 10pt, fill: accent)[#kind #counter(heading).display() #if name != none [· #name]]
      linebreak()
    }
    text(size: 22pt, it.body)
  })
}

#let tinted(colour, body) = text(fill: colour, body)
#let shaded(body) = block(width: 100%, breakable: false, inset: 9pt, radius: 3pt, fill: rgb("$palette.tint$"), body)

// Two panels to a row, so that their text stays legible, unless three are drawn narrow.
#let panels(..outputs) = context {
  let cells = outputs.pos()
  let across = if cells.len() == 3 and cells.all(cell => measure(cell).width < 260pt) { 3 } else { 2 }
  let width = if cells.len() == 1 { 56% } else { 100% / across - 5pt }
  let row(cells) = grid(columns: (width,) * cells.len(), gutter: 7pt, align: center + horizon, ..cells)
  align(center, block(width: 100%, stack(spacing: 8pt, ..cells.chunks(across).map(row))))
}

#let captioned(body, caption) = align(center, block(breakable: false, body + text(size: 9.5pt, fill: muted, caption)))
#let margin-note(body) = pad(left: 45%, block(inset: (left: 8pt, y: 2pt), stroke: (left: 1pt + rule), text(size: 9pt, fill: muted, body)))

// Quarto's box and numbering, on the book's paper, and without the icon font.
#let callout(title: [], body: [], icon: none, background_color: none, body_background_color: none, ..rest) = quarto-callout(
  title: text(size: 10pt, strong(title)), body: if body == [] { body } else { text(size: 10pt, body) },
  background_color: rgb("$palette.tint$"), body_background_color: rgb("$palette.tint$"), ..rest,
)

// A chapter's last three tasks stay together, so that its last page never holds only one.
#let is-near-the-end() = {
  let chapters = query(heading.where(level: 1).after(here()))
  let later = selector(<task-end>).after(here())
  chapters.len() > 0 and query(later.before(chapters.first().location())).len() in (2, 3)
}

#let task(title, body, answer) = context block(
  width: 100%, breakable: false, sticky: is-near-the-end(), inset: (left: 10pt, y: 3pt), stroke: (left: 1.5pt + rule),
)[
  *#title* #h(1fr) #text(size: 9pt, link(answer, context [answer on page #counter(page).at(answer).first()]))

  #body
  #metadata(none) <task-end>
]

#page(numbering: none)[
  #v(22%)
  #text(size: 38pt, weight: "bold")[$title$]

  #text(size: 16pt, fill: muted)[$subtitle$]
  #v(2cm)
  #outline(title: none, depth: 1)
]
