
## The map of the Journey

map-meadow = Balloon Meadow
map-meadow-idea = Pop groups. Bigger is better.
map-falls = Amber Falls
map-falls-idea = Make tiles fall together.
map-canyon = Column Canyon
map-canyon-idea = Empty a column to close the gap.
map-snowfield = Penguin Point
map-snowfield-idea = Never leave one of a color.
map-cave = Crystal Cave
map-cave-idea = Save one color for last.
map-sea = Twin Moon Sea
map-sea-idea = Save two colors at once.
map-previous = Previous chapter
map-next = Next chapter
map-play = Play level { $level }
map-stars = { $stars }/{ $most }
map-finished = You finished the Journey!
