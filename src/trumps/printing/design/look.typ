// The job's sizes and colours, and the parts that every kind of card shares.
// Lengths are in `u`, a hundredth of the card's width, as they are in card.css.
#import "type.typ": *

#let job = json("job.json")
#let (width, height) = job.card.map(side => side * 1mm)
#let u = calc.min(width / 100, height / 135) // A squat card is drawn as a wider tall one.
#let layout = job.theme.layout
#let sizes = layout.proportions
#let edge = calc.max(sizes.edge * u, job.safe * 1mm + u)
#let gap = sizes.gap * u
#let inner = width - 2 * edge
#let art-top = edge + sizes.head * u + gap
#let head-height = art-top - edge - u

#let low-ink = job.low_ink
#let paper = if low-ink { white } else { rgb(job.theme.paper) }
#let ink = if low-ink { luma(20) } else { rgb(job.theme.ink) }
#let lettering = rgb(job.theme.lettering)
#let gold = rgb("#ffc933")
#let on-gold = rgb("#2b2100")

#let mixed(colour, share, rest) = color.mix((colour, share), (rest, 100% - share), space: rgb)
#let on-frame(colour) = if low-ink { colour } else { lettering }
#let outlined(colour) = if low-ink { 0.3 * u + colour }
#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

#let panel(colour, width, height, radius: 3 * u, fill: paper, ..rest) = block(
  width: width,
  height: height,
  radius: radius,
  fill: fill,
  stroke: outlined(colour),
  ..rest,
)

// Words on a ground that is as wide as they need.
#let tab(words, size, most, ink, weight: 700, ..style) = {
  let wide = wanted(text(weight: weight, words), size, most - size)
  let body = text(fill: ink, fit(words, wide, 1.3 * size, size, weight: weight))
  block(inset: (x: 0.5 * size), ..style, body)
}

#let arrow(size, colour, fill) = {
  let (middle, step) = (size / 2, size / 4.6)
  block(width: size, height: size, radius: middle, fill: fill, at(0pt, 0pt, curve(
    stroke: (paint: colour, thickness: size / 9, cap: "round", join: "round"),
    curve.move((middle, middle - 1.2 * step)),
    curve.line((middle, middle + 1.2 * step)),
    curve.move((middle - step, middle + 0.2 * step)),
    curve.line((middle, middle + 1.2 * step)),
    curve.line((middle + step, middle + 0.2 * step)),
  )))
}

#let title(words, colour, room, x: edge, y: edge) = at(x + 1.5 * u, y - u, {
  set text(fill: on-frame(colour))
  fit(words, room - 1.5 * u, head-height + u, sizes.name_size * u, weight: 600)
})

// One of the look's pictures, whole. A stencil takes the colour.
#let emblem(picture, wide, tall, colour) = {
  let source = if picture.stencil {
    bytes(read(picture.file).replace("currentColor", colour.to-hex()))
  } else { picture.file }
  image(source, width: wide, height: tall, fit: "contain")
}

#let check-pixels(picture, wide, name) = {
  if 0 < picture.pixels and picture.pixels < 0.98 * job.dots_an_inch * wide.inches() {
    place[#metadata(("coarse", name))<flaw>]
  }
}
