// One character on each page, to find those that no font has.
#import "type.typ": lettered
#set page(width: 24pt, height: 24pt, margin: 0pt)
#show: lettered
#for character in json("job.json") { page(place(dx: 4pt, text(16pt, character))) }
