#import "inserts.typ": *
#import "look.typ": *

#let draw(card) = leaflet(card, {
  let side = calc.min((wide - 4 * u) / card.facts.columns, (tall - hint-height - 4 * u) / card.facts.rows)
  let (x, y) = ((wide - side * card.facts.columns) / 2, (tall - hint-height - side * card.facts.rows) / 2)
  at(x, y, grid(
    columns: (side,) * card.facts.columns, rows: (side,) * card.facts.rows,
    stroke: 0.2 * u + mixed(card.colour, 25%, white),
    ..([],) * (card.facts.columns * card.facts.rows),
  ))
  for column in range(card.facts.columns + 1) {
    for row in range(card.facts.rows + 1) {
      at(x + column * side - u, y + row * side - u, circle(radius: u, fill: card.colour))
    }
  }
  hint(card.facts.hint)
})
