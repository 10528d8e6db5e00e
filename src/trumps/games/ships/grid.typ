#import "inserts.typ": *
#import "look.typ": *

#let draw(card) = leaflet(card, {
  let count = card.facts.squares
  let each = (tall - hint-height) / 2
  let side = (each - u) / (count + 0.7)
  let left-over = wide - (count + 0.7) * side - 2 * u
  for (index, name) in card.facts.headings.enumerate() {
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
      ..card.facts.fleet.map(length => grid(
        columns: (5 * u,) * length, rows: 5 * u, stroke: 0.3 * u + pencil, ..([],) * length,
      )),
    ))
  }
  hint(card.facts.hint)
})
