// The face of a card: the design of card.css and card.js.
#import "look.typ": *

#let columns = if job.rows.len() > 8 { 2 } else { 1 }
#let rows = calc.ceil(job.rows.len() / columns)
#let least-art = 22 * u
#let art-top = edge + head-height + u
#let below-head = height - art-top - edge
#let row-gap = if rows > 12 { 0.5 * u } else { u }
#let row-pitch = calc.min(
  12.5 * u,
  calc.max(0.46 * height / rows, 9 * u),
  (below-head - least-art - gap) / rows,
)
#let row-height = row-pitch - row-gap
#let row-width = (inner - (columns - 1) * u) / columns
#let figures-height = rows * row-pitch - row-gap
#let above-figures = below-head - figures-height - gap

#let figure-row(row, value, unit, colour) = {
  let size = calc.min(if columns == 1 { 5.6 * u } else { 4.2 * u }, row-height / 1.41)
  let pad = 0.45 * size
  let room = row-width - 2 * pad
  let dress(value) = text(weight: 600, {
    directed(value)
    if unit != "" { text(0.62em, weight: 500, " " + unit) }
  })
  let mark = if row.lower { 1.35 * size } else { 0pt }
  let spare = room - mark - size / 2 - wanted(row.label, size, room)
  let most = calc.max(0.5 * room, spare)
  let value-width = if value == "" { 0.36 * room } else { wanted(dress(value), 1.25 * size, most) }
  let label-width = room - value-width - mark - size / 4
  set text(fill: ink)
  panel(colour, row-width, row-height, radius: calc.min(2.6 * u, row-height / 3), {
    at(pad, 0pt, fit(row.label, label-width, row-height, size))
    if row.lower {
      let icon = arrow(1.1 * size, on-frame(colour), if not low-ink { colour })
      at(pad + label-width + size / 4, row-height / 2 - 0.55 * size, icon)
    }
    at(pad + room - value-width, 0pt, if value == "" {
      move(dy: 0.1 * row-height, rect(width: value-width, height: 80%, radius: u, fill: white))
    } else {
      fit(value, value-width, row-height, 1.25 * size, dress: dress, at: right + horizon)
    })
  })
}

#let figures(values, colour) = for (index, row) in job.rows.enumerate() {
  at(
    edge + calc.quo(index, rows) * (row-width + u),
    height - edge - figures-height + calc.rem(index, rows) * row-pitch,
    figure-row(row, ..values.at(index), colour),
  )
}

#let sunburst(colour, tall) = {
  let reach = calc.norm(inner / 1pt, tall / 1pt) * 0.52pt
  let tint = mixed(colour, 24%, paper)
  let fading(colour) = gradient.radial((paper, 0%), (colour, 62%), (colour, 100%), space: rgb)
  let rim(angle) = curve.line((reach * (1 + calc.sin(angle)), reach * (1 - calc.cos(angle))))
  let rays = for ray in range(18) {
    (curve.move((reach, reach)), rim(ray * 20deg), rim(ray * 20deg + 10deg))
    (curve.close(mode: "straight"),)
  }
  let ground = fading(mixed(tint, 55%, paper))
  for layer in (circle(radius: reach, fill: ground), curve(fill: fading(tint), ..rays)) {
    at(inner / 2 - reach, tall / 2 - reach, block(width: 2 * reach, height: 2 * reach, layer))
  }
}

#let medallion(initials, colour, tall) = {
  let step = calc.min(inner, tall) / 100
  let disc(size, ..style) = place(center + horizon, circle(radius: size * step / 2, ..style))
  disc(76, fill: paper, stroke: 2 * step + colour)
  disc(68, fill: if not low-ink { colour }, stroke: outlined(colour))
  let letters = fit(initials, 54 * step, 40 * step, 32 * step, weight: 700, at: center + horizon)
  place(center + horizon, text(fill: on-frame(colour), letters))
}

#let art(card, tall) = panel(card.colour, inner, tall, clip: true, {
  let picture = card.picture
  if not low-ink { sunburst(card.colour, tall) }
  if picture == none {
    medallion(card.initials, card.colour, tall)
  } else if picture.photo {
    at(0pt, 0pt, image(picture.file, width: inner, height: tall, fit: "cover"))
  } else {
    place(center + horizon, image(picture.file, width: 92%, height: 92%, fit: "contain"))
  }
  if card.family != "" {
    place(bottom + left, tab(
      card.family, 4.4 * u, 0.72 * inner, on-frame(card.colour),
      weight: 600,
      fill: if low-ink { white } else { card.colour },
      stroke: outlined(card.colour),
      radius: (top-right: 3 * u),
    ))
  }
  if card.ribbon != none {
    let words = upper(card.ribbon)
    at(0pt, 3 * u, tab(words, 5.6 * u, inner, on-gold, fill: gold, radius: (right: 4 * u)))
  }
})

#let front(card) = {
  let code = tab(
    card.code, 4.8 * u, 0.3 * inner, ink,
    fill: paper, stroke: outlined(card.colour), radius: 4 * u,
  )
  title(card.name, card.colour, inner - measure(code).width - gap)
  place(top + right, dx: -edge, dy: edge + 2.4 * u, code)

  let lines = if card.description.len() > 120 { 3 } else { 2 }
  let told = calc.min(lines * 4.5 * u + gap, above-figures - least-art)
  if card.description == "" or told < 4 * u + gap { told = 0pt }
  at(edge, art-top, art(card, above-figures - told))
  if told > 0pt {
    set text(fill: if low-ink { ink } else { white })
    let words = fit(card.description, inner - 3 * u, told - gap, 3.9 * u)
    at(edge + 1.5 * u, art-top + above-figures - told + gap, words)
  }
  figures(card.figures, card.colour)
}

// Pencil does not show on a dark theme's paper, so whatever is to be written on is white.
#let blank(card) = {
  let space = panel.with(card.colour, fill: white)
  at(edge, edge, space(inner - 16 * u, head-height - u))
  at(width - edge - 14 * u, edge, space(14 * u, head-height - u, radius: 6 * u))
  at(edge, art-top, space(inner, above-figures))
  figures(job.rows.map(_ => ("", "")), card.colour)
}
