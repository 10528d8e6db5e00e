// Setting text so that it always fits.

#let lettered(body) = {
  // Typst goes on to every other font on the computer. These only come first for being plain.
  set text(
    font: ("Fredoka", "Noto Sans", "Segoe UI", "Arial", "Liberation Sans", "DejaVu Sans"),
    weight: 500,
    top-edge: 0.9em,
    bottom-edge: -0.22em,
    ligatures: false,
    overhang: false,
  )
  set par(leading: 0em, spacing: 0em, linebreaks: "simple")
  body
}

#let right-to-left = regex("^\P{L}*[\p{Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}\p{Nko}]")

#let directed(words) = if right-to-left in words { text(dir: rtl, words) } else { words }

// Fills a box with the largest text that it holds, up to `size`.
#let fit(words, width, height, size, body: none, at: left + horizon) = context {
  let size = size
  let body = if body == none { directed(words) } else { body }
  let natural = measure(text(size, body))
  if natural.width > width or natural.height > height {
    let one-line = size * 0.995 * calc.min(width / natural.width, height / natural.height)
    // Text covers about the same area however it wraps, which gives the size to start from.
    size *= calc.min(1, calc.sqrt(width / natural.width * (height / natural.height)))
    while size > one-line {
      // A word that sticks out is measured as exactly the width on offer.
      let wrapped = measure(text(size, body), width: width)
      if wrapped.width < width - 0.01pt and wrapped.height <= height { break }
      size *= 0.93
    }
    size = calc.max(size, one-line)
  }
  block(width: width, height: height, {
    if size < 4pt { place[#metadata(words)<tiny>] }
    align(at, text(size, body))
  })
}

// The width that text would like, up to `most`. Needs a context.
#let wanted(body, size, most) = calc.min(measure(text(size, body)).width + 0.1pt, most)
