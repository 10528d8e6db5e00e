// Setting text so that it always fits. Whatever measures text needs a context, and cannot see a
// `set` rule made within that context, so the weight is always passed in.

#let lettered(body) = {
  // Typst goes on to every other font on the computer. These only come first for being plain.
  let plain = ("Noto Sans", "Segoe UI", "Arial", "Liberation Sans", "DejaVu Sans")
  set text(
    font: (sys.inputs.at("font", default: "Fredoka"), "Fredoka", ..plain),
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

#let least-legible = 4pt
#let long-word = regex("[\p{Latin}\p{Greek}\p{Cyrillic}]{14,}")

#let breakable(words) = words.replace(long-word, word => {
  word.text.clusters().chunks(5).map(array.join).join("\u{ad}")
})

// The largest size, up to `size`, at which a box holds the text.
#let largest(body, width, height, size) = {
  let natural = measure(text(size, body))
  if natural.width <= width and natural.height <= height { return size }
  let one-line = size * 0.995 * calc.min(width / natural.width, height / natural.height)
  // Text covers about the same area however it wraps, which gives the size to start from.
  size *= calc.min(1, calc.sqrt(width / natural.width * (height / natural.height)))
  while size > one-line {
    // A word that sticks out is measured as exactly the width on offer.
    let wrapped = measure(text(size, body), width: width)
    if wrapped.width < width - 0.01pt and wrapped.height <= height { return size }
    size *= 0.93
  }
  one-line
}

// Words in a box, shrunk and wrapped as need be. A word is broken only as a last resort.
#let fit(words, width, height, size, weight: 500, dress: directed, at: left + horizon) = {
  let body = text(weight: weight, dress(words))
  let fitted = largest(body, width, height, size)
  if fitted < 1.25 * least-legible and long-word in words {
    body = text(weight: weight, dress(breakable(words)))
    fitted = largest(body, width, height, size)
  }
  block(width: width, height: height, {
    if fitted < least-legible { place[#metadata(("tiny", words))<flaw>] }
    align(at, text(fitted, body))
  })
}

// The width that text would like, up to `most`.
#let wanted(body, size, most) = calc.min(measure(text(size, body)).width + 0.1pt, most)
