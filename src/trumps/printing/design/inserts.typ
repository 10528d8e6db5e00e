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

#let ships(card) = leaflet(card, {
  let count = card.squares
  let each = (tall - hint-height) / 2
  let side = (each - u) / (count + 0.7)
  let left-over = wide - (count + 0.7) * side - 2 * u
  for (index, name) in ("My fleet", "My shots").enumerate() {
    let label(words) = grid.cell(stroke: none, text(3.8 * u, words))
    let sizes = (0.7 * side,) + (side,) * count
    at(left-over + 2 * u, index * each, grid(
      columns: sizes, rows: sizes, align: center + horizon, stroke: 0.3 * u + card.colour,
      label(""),
      ..range(count).map(column => label(numbering("A", column + 1))),
      ..range(count).map(row => (label(str(row + 1)),) + ([],) * count).flatten(),
    ))
    at(0pt, index * each + 0.7 * side, stack(
      spacing: 2.5 * u,
      text(5.4 * u, weight: 600, fill: card.colour, name),
      ..card.fleet.map(length => grid(
        columns: (5 * u,) * length, rows: 5 * u, stroke: 0.3 * u + pencil, ..([],) * length,
      )),
    ))
  }
  hint(
    "Hide your ships in straight lines. Take turns to call a square: miss, hit or sunk? "
      + "Sink the other fleet to win.",
  )
})

#let boxes(card) = leaflet(card, {
  let side = calc.min((wide - 4 * u) / card.columns, (tall - hint-height - 4 * u) / card.rows)
  let (x, y) = ((wide - side * card.columns) / 2, (tall - hint-height - side * card.rows) / 2)
  at(x, y, grid(
    columns: (side,) * card.columns, rows: (side,) * card.rows,
    stroke: 0.2 * u + mixed(card.colour, 25%, white),
    ..([],) * (card.columns * card.rows),
  ))
  for column in range(card.columns + 1) {
    for row in range(card.rows + 1) {
      at(x + column * side - u, y + row * side - u, circle(radius: u, fill: card.colour))
    }
  }
  hint(
    "Take turns to draw one side of a box. Close a box to mark it O or X and go again. "
      + "The most boxes wins.",
  )
})

#let maze(card) = leaflet(card, {
  let mark = 5 * u
  let side = calc.min((wide - u) / card.columns, (tall - 2 * mark - 2 * u) / card.rows)
  let (x, y) = ((wide - side * card.columns) / 2, (tall - side * card.rows) / 2)
  let walls = for (x1, y1, x2, y2) in card.walls {
    (curve.move((x1 * side, y1 * side)), curve.line((x2 * side, y2 * side)))
  }
  at(x, y, curve(stroke: (paint: pencil, thickness: 0.7 * u, cap: "round"), ..walls))
  for (column, top) in ((card.entrance, y - mark - u), (card.exit, tall - y + u)) {
    at(x + (column + 0.5) * side - mark / 2, top, arrow(mark, white, card.colour))
  }
})
