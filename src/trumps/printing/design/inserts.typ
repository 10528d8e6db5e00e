// The cards that come in the box beside the deck's own.
#import "look.typ": *

#let penalty(card) = {
  let border = if low-ink { 2.5 * u + card.colour } else { 2.5 * u + white }
  let size = (width: width - 3 * edge, height: height - 3 * edge)
  set text(fill: if low-ink { ink } else { rgb(card.ink) })
  place(center + horizon, rect(..size, radius: 4 * u, inset: 3 * u, stroke: border, {
    set align(center + horizon)
    let swatch = rect(width: 18 * u, height: 26 * u, radius: 2 * u, fill: card.colour)
    if low-ink { block(swatch, below: 6 * u) }
    block(text(18 * u, weight: 700, upper(card.name)), below: 4 * u)
    text(7 * u, card.power)
  }))
}

#let pad = 3 * u
#let wide = inner - 2 * pad
#let tall = height - 2 * edge - head-height - u - 2 * pad
#let pencil = luma(25)

// A title over a white sheet, which takes pencil whatever the theme.
#let leaflet(card, body) = {
  title(card.name, card.colour, inner - 18 * u)
  set text(fill: pencil)
  let sheet = panel(card.colour, inner, tall + 2 * pad, fill: white, inset: pad, body)
  at(edge, edge + head-height + u, sheet)
}

#let rules(card) = leaflet(card, {
  let points = card.points.enumerate(start: 1).map(((number, point)) => (
    text(weight: 700, fill: card.colour, if card.numbered { str(number) } else { "•" }),
    point,
  ))
  let body = grid(columns: (1em, auto), row-gutter: 0.6em, align: left + top, ..points.flatten())
  let size = 5.6 * u
  while measure(text(size, body), width: wide).height > tall { size *= 0.97 }
  text(size, body)
})

#let hint-height = 15 * u
#let hint(words) = at(0pt, tall - hint-height, {
  fit(words, wide, hint-height, 4.2 * u, at: center + bottom)
})

// A game brings its own design.
#let game-grid(card) = {
  import card.design as design
  design.draw(card)
}
