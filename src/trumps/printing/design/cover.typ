// What a pack shows of itself: its title card, and the box that has it on the front.
#import "look.typ": *
#import "front.typ": front, to-the-edge
#import "window.typ": rays

#let small-card(card, share) = {
  let card = card + (colour: rgb(card.colour))
  let rim = if low-ink { 0.8 * u + card.colour } else { 2.5 * u + white }
  let fill = if low-ink { white } else { card.colour }
  let whole = block(width: width, height: height, radius: 6 * u, fill: fill, clip: true, front(card))
  scale(share * 100%, reflow: true, block(radius: 6 * u, stroke: rim, outset: rim.thickness / 2, whole))
}

#let title-card(card) = {
  let (logo, room) = (job.artwork.logo, inner - 4 * u)
  if not low-ink {
    let reach = 2 * calc.max(width, height)
    let burst = rays(reach, reach, none, lettering.transparentize(88%))
    to-the-edge(at((width - reach) / 2, 0.55 * height - reach / 2, block(burst)))
  }
  set text(fill: on-frame(card.colour))
  let words(words, top, tall, size, weight) = at(
    edge + 2 * u, top, fit(words, room, tall, size, weight: weight, at: center + horizon),
  )
  let top = edge + 2 * u
  if logo != none {
    at(edge + 2 * u, top, emblem(logo, room, 12 * u, on-frame(card.colour)))
    top += 12 * u
  }
  words(card.name, top, 0.19 * height, 15 * u, 700)
  top += 0.19 * height
  let bottom = height - edge - 2 * u
  if card.description != "" {
    bottom -= 15 * u
    words(card.description, bottom, 15 * u, 4.4 * u, 500)
  }
  bottom -= 11 * u
  let count = tab(card.count, 6 * u, room, on-gold, fill: gold, radius: 4 * u)
  at(0pt, bottom + 1.5 * u, block(width: width, align(center, count)))

  let share = calc.min((bottom - top - 4 * u) / height / 1.12, 0.5 * inner / width)
  let (wide, tall) = (share * width, share * height)
  let turns = ((0,), (-0.6, 0.6), (-1, 1, 0)).at(card.fan.len() - 1)
  for (shown, turn) in card.fan.zip(turns) {
    let (x, y) = ((width - wide) / 2 + 0.36 * wide * turn, (top + bottom - tall) / 2)
    at(x, y + 0.03 * tall * calc.abs(turn), rotate(10deg * turn, small-card(shown, share)))
  }
}

// `drawn` holds each face of the job, laid out.
#let tuck-box(net, faces, drawn) = {
  let (wide, tall, deep) = net.size.map(side => side * 1mm)
  let (colour, name) = (faces.at(net.front).colour, faces.at(net.front).name)
  let (first, ..rest) = net.outline.map(((x, y)) => (x * 1mm, y * 1mm))
  let outline(..style) = at(0pt, 0pt, curve(
    ..style, curve.move(first), ..rest.map(curve.line), curve.close(mode: "straight"),
  ))
  let panel(x, face) = at(x, 0pt, block(width: wide, height: tall, clip: true, {
    at((wide - width) / 2, (tall - height) / 2, drawn.at(face))
  }))
  let label(words, long, across, size) = {
    let fitted = fit(words, long - 6mm, across - 2mm, size, weight: 600, at: center + horizon)
    block(width: long, height: across, inset: (x: 3mm, y: 1mm), fitted)
  }
  let size = calc.min(0.5 * deep, 12 * u)
  let tab-at = 2 * (wide + deep)

  if not low-ink { outline(fill: colour, stroke: (paint: colour, thickness: 3mm, join: "round")) }
  panel(deep, net.front)
  panel(2 * deep + wide, net.back)
  set text(fill: on-frame(colour))
  for (x, turn) in ((0pt, -90deg), (deep + wide, 90deg)) {
    at(x, 0pt, rotate(turn, reflow: true, label(name, tall, deep, size)))
  }
  for y in (-deep, tall) {
    at(deep, y, label(if net.set_label == none { name } else { net.set_label }, wide, deep, size))
  }
  // Glue holds better on bare paper.
  at(tab-at + 1mm, -2mm, rect(width: net.tab * 1mm + 1mm, height: tall + 4mm, fill: white))
  let glue = text(fill: luma(90), label(net.glue, tall, net.tab * 1mm, 8pt))
  at(tab-at, 0pt, rotate(90deg, reflow: true, glue))
  let faint = if low-ink { luma(150) } else { mixed(lettering, 55%, colour) }
  for (x1, y1, x2, y2) in net.folds {
    let stroke = (paint: faint, thickness: 0.4pt, dash: (2pt, 2pt))
    at(0pt, 0pt, line(start: (x1 * 1mm, y1 * 1mm), end: (x2 * 1mm, y2 * 1mm), stroke: stroke))
  }
  if not low-ink { outline(stroke: (paint: white, thickness: 1.2pt, join: "round")) }
  outline(stroke: 0.4pt + black)
}
