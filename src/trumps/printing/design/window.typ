// A card's picture in its window. card-art.css places it by the same rule.
#import "look.typ": *

#let rays(wide, tall, ground, ray) = {
  let reach = calc.norm(wide / 1pt, tall / 1pt) * 0.52pt
  let rim(angle) = curve.line((reach * (1 + calc.sin(angle)), reach * (1 - calc.cos(angle))))
  let wedges = for ray in range(18) {
    (curve.move((reach, reach)), rim(ray * 20deg), rim(ray * 20deg + 10deg))
    (curve.close(mode: "straight"),)
  }
  for layer in (circle(radius: reach, fill: ground), curve(fill: ray, ..wedges)) {
    at(wide / 2 - reach, tall / 2 - reach, block(width: 2 * reach, height: 2 * reach, layer))
  }
}

#let sunburst(colour, wide, tall) = {
  let tint = mixed(colour, 24%, paper)
  let fading(colour) = gradient.radial((paper, 0%), (colour, 62%), (colour, 100%), space: rgb)
  rays(wide, tall, fading(mixed(tint, 55%, paper)), fading(tint))
}

#let medallion(initials, colour, wide, tall) = {
  let step = calc.min(wide, tall) / 100
  let disc(size, ..style) = place(center + horizon, circle(radius: size * step / 2, ..style))
  let letters = fit(initials, 54 * step, 40 * step, 32 * step, weight: 700, at: center + horizon)
  at(0pt, (tall - 100 * step) * layout.lift, block(width: wide, height: 100 * step, {
    disc(76, fill: paper, stroke: 2 * step + colour)
    disc(68, fill: if not low-ink { colour }, stroke: outlined(colour))
    place(center + horizon, text(fill: on-frame(colour), letters))
  }))
}

// Where the picture starts along one side: as near the crop's middle as leaves no gap.
#let start(room, size, middle, share) = if size < room { (room - size) * share } else {
  calc.min(0pt, calc.max(room - size, room / 2 - middle * size))
}

#let crop-of(picture, shape) = {
  let whole = (x: 0.5, y: 0.5, width: 1 / 0.92, height: 1 / 0.92, turns: 0, loose: false)
  if picture.crop != none { return picture.crop }
  if picture.pixels == 0 { return whole }
  if shape < 1 { layout.upright } else { whole + (width: 0.01, height: 0.01, loose: true) }
}

// `spill` is how far the window's ground goes on beyond it, into the bleed.
#let window(card, wide, tall, spill: 0pt) = {
  let picture = card.picture
  let around = (wide + 2 * spill, tall + 2 * spill)
  let ground = if not low-ink { at(-spill, -spill, block(sunburst(card.colour, ..around))) }
  if picture == none { return ground + medallion(card.initials, card.colour, wide, tall) }

  let natural = measure(image(picture.file, width: 100pt))
  let crop = crop-of(picture, natural.width / natural.height)
  let turned(sides) = if calc.odd(crop.turns) { sides.rev() } else { sides }
  let (across, down) = turned((natural.width, natural.height))
  let scale = calc.min(wide / (across * crop.width), tall / (down * crop.height))
  if crop.loose { scale = calc.min(scale, calc.max(wide / across, tall / down)) }
  let size = (across * scale, down * scale)
  let x = start(wide, size.first(), crop.x, 0.5)
  let y = start(tall, size.last(), crop.y, layout.lift)

  let drawn(file, x, y, size, fit) = {
    let (width, height) = turned(size)
    let whole = image(file, width: width, height: height, fit: fit)
    if crop.turns != 0 { whole = rotate(90deg * crop.turns, box(width: width, height: height, whole)) }
    let (dx, dy) = ((size.first() - width) / 2, (size.last() - height) / 2)
    at(x + dx, y + dy, block(width: width, height: height, whole))
  }
  let has-gap = spill > 0pt or size.first() < wide - 0.01pt or size.last() < tall - 0.01pt
  if has-gap and picture.backdrop != none and not low-ink {
    drawn(picture.backdrop, -spill, -spill, around, "cover")
  } else { ground }
  drawn(picture.file, x, y, size, "stretch")
  check-pixels(picture, natural.width * scale, card.name)
}
