// The document: faces placed on sheets, with cut marks and a note in the margin.
#import "look.typ": *
#import "front.typ": blank, front
#import "back.typ": back
#import "cover.typ": title-card, tuck-box
#import "inserts.typ": game-grid, penalty, rules

#set document(title: job.title, date: none)
#set page(margin: 0pt)
#set text(lang: job.language)
#show: lettered

#let designs = (
  front: front, blank: blank, back: back, penalty: penalty,
  rules: rules, grid: game-grid, title: title-card,
)
#let faces = job.faces.map(face => face + (colour: rgb(face.colour)))

#let ground(face, folded) = {
  let bleed = (:)
  for side in ("left", "right", "top", "bottom") {
    bleed.insert(side, if side == folded { 0mm } else { job.bleed * 1mm })
  }
  let colour = face.colour
  let fill = if face.kind == "back" { colour } else {
    let stops = ((mixed(white, 10%, colour), 0%), (colour, 30%), (mixed(black, 14%, colour), 100%))
    gradient.linear(..stops, angle: 70deg, space: rgb)
  }
  // A white border on the backs hides their neighbours when a printer drifts. A bleed does too.
  if not low-ink and (face.kind != "back" or not job.cards_touch) {
    at(-bleed.left, -bleed.top, rect(
      width: width + bleed.left + bleed.right,
      height: height + bleed.top + bleed.bottom,
      fill: fill,
    ))
  }
  // Cards that touch need a line for scissors to follow.
  if face.kind != "back" and job.cut_marks and job.cards_touch {
    let paint = if low-ink { luma(170) } else { mixed(white, 55%, colour) }
    at(0pt, 0pt, rect(width: width, height: height, stroke: 0.3pt + paint))
  }
}

#let set-tag(face, words) = {
  let is-card = face.kind in ("front", "blank")
  let (x, y) = if face.kind == "title" { (edge, 0.28 * height) } else if face.kind == "penalty" { (10 * u, 10 * u) } else {
    (edge + u, if is-card { edge + head-height + 2 * u } else { edge + 3 * u })
  }
  let style = (fill: white, stroke: 0.3 * u + luma(20), radius: 3 * u)
  place(top + right, dx: -x, dy: y, tab(words, 3.8 * u, inner, luma(20), ..style))
}

// A picture may run into the bleed, of which a fold has none.
#let up-to-the-fold(folded, face) = if folded == "" or job.bleed == 0 { face } else {
  let outset = (rest: job.bleed * 1mm) + ((folded): 0mm)
  block(width: width, height: height, outset: outset, clip: true, face)
}

#let card(placed, drawn) = {
  let face = faces.at(placed.face)
  let whole = block(width: width, height: height, {
    ground(face, placed.folded)
    at(0pt, 0pt, up-to-the-fold(placed.folded, drawn.at(placed.face)))
    if placed.set_label != none { set-tag(face, placed.set_label) }
  })
  at(placed.x * 1mm, placed.y * 1mm, if placed.upside_down { rotate(180deg, whole) } else { whole })
}

#let marks(lines, stroke) = for (x1, y1, x2, y2) in lines {
  at(0pt, 0pt, line(start: (x1 * 1mm, y1 * 1mm), end: (x2 * 1mm, y2 * 1mm), stroke: stroke))
}

#let ruler = box(width: 50mm, height: 2mm, {
  marks(((0, 2, 50, 2),), 0.4pt)
  marks(range(6).map(step => (10 * step, 0, 10 * step, 2)), 0.4pt)
})

#let note(sheet, paper-height) = {
  let words = text(7pt, {
    sheet.note
    if job.ruler != none and not sheet.is_back {
      h(3mm)
      job.ruler.split("{ruler}").join([ #ruler#h(1mm)])
    }
  })
  if sheet.note_at_side {
    let strip = box(width: paper-height, align(center, words))
    place(left + horizon, dx: 5mm, rotate(-90deg, reflow: true, strip))
  } else {
    place(center + bottom, dy: -5mm, words)
  }
}

// With one context for them all, a face is measured and laid out once however often it is placed.
#context {
  let drawn = faces.map(face => block(width: width, height: height, designs.at(face.kind)(face)))
  for sheet in job.pages {
    let (wide, tall) = if sheet.paper == none { job.paper } else { sheet.paper }
    page(width: wide * 1mm, height: tall * 1mm, {
      if sheet.note != none { note(sheet, tall * 1mm) }
      if sheet.net != none {
        at(..sheet.net.at.map(length => length * 1mm), block(tuck-box(sheet.net, faces, drawn)))
      }
      for placed in sheet.cards { card(placed, drawn) }
      marks(sheet.cuts, 0.3pt)
      marks(sheet.folds, (thickness: 0.5pt, dash: (1.5pt, 1.5pt)))
    })
  }
}
