#import "inserts.typ": *
#import "look.typ": *

#let draw(card) = leaflet(card, {
  let mark = 5 * u
  let side = calc.min((wide - u) / card.facts.columns, (tall - 2 * mark - 2 * u) / card.facts.rows)
  let (x, y) = ((wide - side * card.facts.columns) / 2, (tall - side * card.facts.rows) / 2)
  let walls = for (x1, y1, x2, y2) in card.facts.walls {
    (curve.move((x1 * side, y1 * side)), curve.line((x2 * side, y2 * side)))
  }
  at(x, y, curve(stroke: (paint: pencil, thickness: 0.7 * u, cap: "round"), ..walls))
  for (column, top) in ((card.facts.entrance, y - mark - u), (card.facts.exit, tall - y + u)) {
    at(x + (column + 0.5) * side - mark / 2, top, arrow(mark, white, card.colour))
  }
})
