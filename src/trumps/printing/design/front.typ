// The face of a card, in each of the layouts of core/layouts.py.
#import "look.typ": *
#import "figures.typ": below-head, figures, figures-height, least-window
#import "window.typ": rays, window

#let above-figures = below-head - figures-height - gap
#let spill = job.bleed * 1mm

#let family(card, most, radius) = if card.family != "" {
  let fill = if low-ink { white } else { card.colour }
  let style = (weight: 600, fill: fill, stroke: outlined(card.colour), radius: radius)
  tab(card.family, 4.4 * u, most, on-frame(card.colour), ..style)
}

#let ribbon(card, most, radius) = if card.ribbon != none {
  tab(upper(card.ribbon), 5.6 * u, most, on-gold, fill: gold, radius: radius)
}

#let head(card, y) = {
  let code = tab(
    card.code, 4.8 * u, 0.3 * inner, ink,
    fill: paper, stroke: outlined(card.colour), radius: 4 * u,
  )
  let (logo, tall, indent) = (job.artwork.logo, sizes.head * u, 0pt)
  if logo != none {
    let natural = measure(image(logo.file, height: tall))
    let wide = calc.min(natural.width, sizes.logo_width * u)
    at(edge + 1.5 * u, y, emblem(logo, wide, tall, on-frame(card.colour)))
    indent = wide + gap
  }
  let room = inner - indent - measure(code).width - gap
  title(card.name, card.colour, room, x: edge + indent, y: y)
  place(top + right, dx: -edge, dy: y + 2.4 * u, code)
}

#let framed(card, wide, tall) = panel(card.colour, wide, tall, clip: true, {
  window(card, wide, tall)
  place(bottom + left, family(card, 0.72 * wide, (top-right: 3 * u)))
  at(0pt, 3 * u, ribbon(card, wide, (right: 4 * u)))
})

// Whatever reaches the card's edge goes on into the bleed.
#let to-the-edge(body) = at(-spill, -spill, block(
  width: width + 2 * spill,
  height: height + 2 * spill,
  clip: true,
  at(spill, spill, block(width: width, height: height, body)),
))

#let classic(card, tall) = {
  head(card, edge)
  at(edge, art-top, framed(card, inner, tall))
}

#let portrait(card, tall) = {
  let wide = calc.min(inner, tall * layout.window_shape)
  if not low-ink {
    let reach = 2 * (height + spill)
    let burst = rays(reach, reach, none, white.transparentize(88%))
    to-the-edge(at((width - reach) / 2, art-top + (tall - reach) / 2, block(burst)))
  }
  head(card, edge)
  let mount = rect(width: wide, height: tall, radius: 3 * u, stroke: 2 * u + paper)
  for layer in (mount, framed(card, wide, tall)) { at((width - wide) / 2, art-top, layer) }
}

#let full(card, tall) = {
  let y = edge + tall + gap
  let ground = if low-ink { white } else { card.colour }
  let (fade, clear) = (14 * u, ground.transparentize(100%))
  let reach = fade + height - y + spill
  let stops = ((clear, 0%), (ground.transparentize(12%), (fade + 2 * u) / reach * 100%))
  let shade = gradient.linear(..stops, (ground, 100%), angle: 90deg, space: rgb)
  to-the-edge({
    // Only a photo runs on behind the figures.
    let is-photo = card.picture != none and card.picture.backdrop != none
    let deep = if is-photo { height } else { tall + 2 * edge }
    at(-spill, -spill, block(
      width: width + 2 * spill,
      height: deep + spill * if is-photo { 2 } else { 1 },
      clip: true,
      at(spill, spill, block(width: width, height: deep, window(card, width, deep, spill: spill))),
    ))
    at(-spill, y - fade, rect(width: width + 2 * spill, height: reach, fill: shade))
  })
  let most = if card.ribbon == none { 0.72 * inner } else { 0.48 * inner }
  at(edge + u, edge + u, family(card, most, 4 * u))
  place(top + right, dx: -edge - u, dy: edge + u, ribbon(card, 0.48 * inner, 4 * u))
  head(card, y)
}

#let front(card) = {
  let lines = if card.description.len() > 120 { 3 } else { 2 }
  let told = calc.min(lines * sizes.line * u + gap, above-figures - least-window)
  if card.description == "" or told < 4 * u + gap { told = 0pt }
  (classic: classic, portrait: portrait, full: full).at(layout.name)(card, above-figures - told)
  if told > 0pt {
    set text(fill: if low-ink { ink } else { lettering })
    let side = if layout.name == "portrait" { center } else { left }
    let words = fit(
      card.description, inner - 3 * u, told - gap, sizes.text_size * u, at: side + horizon,
    )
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
