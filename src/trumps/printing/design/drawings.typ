// Drawings alone, to find those that cannot be drawn before they stop a whole deck.
#for file in json("job.json") { place(image(file, width: 1cm, height: 1cm, fit: "contain")) }
