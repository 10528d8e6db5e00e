// The rows of figures at the foot of a card.
#import "look.typ": *

#let style = layout.rows.find(each => job.rows.len() <= each.most)
#let tiled = style.style == "tiled"
#let rows = calc.ceil(job.rows.len() / style.columns)
#let least-window = sizes.least_window * u
#let below-head = height - art-top - edge
#let row-pitch = calc.min(
  style.most_pitch * u,
  calc.max(style.share * height / rows, style.least_pitch * u),
  (below-head - least-window - gap) / rows,
)
#let row-height = row-pitch - style.gap * u
#let row-width = (inner - (style.columns - 1) * u) / style.columns
#let figures-height = rows * row-pitch - style.gap * u
#let size = calc.min(style.size * u, row-height / style.least_height)
#let pad = 0.45 * size

#let dressed(unit) = value => text(weight: 600, {
  directed(value)
  if unit != "" { text(0.62em, weight: 500, " " + unit) }
})

#let lower-mark(colour) = arrow(1.1 * size, on-frame(colour), if not low-ink { colour })
#let to-fill-in(wide, tall) = rect(width: wide, height: tall, radius: u, fill: white)

#let line(row, value, unit, colour, room) = {
  let dress = dressed(unit)
  let mark = if row.lower { 1.35 * size } else { 0pt }
  let spare = room - mark - size / 2 - wanted(row.label, size, room)
  let most = calc.max(0.5 * room, spare)
  let value-width = if value == "" { 0.36 * room } else { wanted(dress(value), 1.25 * size, most) }
  let label-width = room - value-width - mark - size / 4
  at(0pt, 0pt, fit(row.label, label-width, row-height, size))
  if row.lower { at(label-width + size / 4, row-height / 2 - 0.55 * size, lower-mark(colour)) }
  at(room - value-width, 0pt, if value == "" {
    move(dy: 0.1 * row-height, to-fill-in(value-width, 0.8 * row-height))
  } else {
    fit(value, value-width, row-height, 1.25 * size, dress: dress, at: right + horizon)
  })
}

#let tile(row, value, unit, colour, room) = {
  let (upper, lower) = (0.37 * row-height, 0.6 * row-height)
  let wide = if row.lower { room - 1.3 * size } else { room }
  at(0pt, 0.06 * row-height, fit(row.label, wide, upper, 0.76 * size))
  if row.lower { at(room - 1.1 * size, row-height / 2 - 0.55 * size, lower-mark(colour)) }
  at(0pt, 0.01 * row-height + upper, if value == "" { move(dy: 0.1 * lower, to-fill-in(wide, 0.8 * lower)) } else {
    fit(value, wide, lower, 1.25 * size, dress: dressed(unit))
  })
}

#let figure-row(index, value, unit, colour, wide) = {
  let icon = job.artwork.icons.at(index)
  let side = size * if tiled { 1.5 } else { 1.15 }
  let indent = if icon == none { pad } else { pad + side + 0.3 * size }
  let room = wide - indent - pad
  set text(fill: ink)
  panel(colour, wide, row-height, radius: calc.min(2.6 * u, row-height / 3), {
    if icon != none {
      at(pad, (row-height - side) / 2, emblem(icon, side, side, mixed(colour, 60%, ink)))
    }
    let words = (if tiled { tile } else { line })(job.rows.at(index), value, unit, colour, room)
    at(indent, 0pt, block(width: room, height: row-height, words))
  })
}

// Lines run down each column in turn. Tiles run across, and an odd one takes the whole width.
#let figures(values, colour) = for (index, value) in values.enumerate() {
  let (column, row) = if tiled { (calc.rem(index, 2), calc.quo(index, 2)) } else {
    (calc.quo(index, rows), calc.rem(index, rows))
  }
  let is-alone = tiled and column == 0 and index == values.len() - 1
  at(
    edge + column * (row-width + u),
    height - edge - figures-height + row * row-pitch,
    figure-row(index, ..value, colour, if is-alone { inner } else { row-width }),
  )
}
