example-official = Example { $number }
group-official = Official examples
group-showcase = Hard cases
group-mistakes = Common mistakes

title-distancing-diagonals = Diagonals
lesson-distancing-diagonals = On a diagonal it takes two partitions: one leaves the other way round open.

title-distancing-lines = In a line
lesson-distancing-lines = In a line only the cell between counts, and distance 3 needs no partition at all.

title-distancing-full-house = A full house
lesson-distancing-full-house = Twelve people sit behind partitions, and one partition is missing. Can you find the gap first?
title-distancing-hall = Two large halls
lesson-distancing-hall = Rooms larger than the judge's work the same way. Can you spot the bad pair first?

title-shisen-z-and-u = Z and U paths
lesson-shisen-z-and-u = With two turns a path may be a Z or a U. Under the judge's one turn, this board is stuck.

title-shisen-outside = Around the outside
lesson-shisen-outside = With two turns a path may leave the board and run along its edge.

title-shisen-chain = Starting again
lesson-shisen-chain = A removal can free an earlier letter, so every round starts from the first letter left.

title-shisen-algorithms = Ten matches, one word
lesson-shisen-algorithms = Each match opens the way for the next, and the letters spell a word.
title-shisen-deadlock = Deadlock
lesson-shisen-deadlock = Two pairs block each other, and walls part a third.

title-pillars-chain = A chain of beams
lesson-pillars-chain = A beam may hang between two others, and then the middle of the chain cannot be removed.

title-pillars-dependants = Who rests on it?
lesson-pillars-dependants = A pillar may hold up three parts and a beam four. Each one has to be checked.

title-pillars-stairs = Stairs
lesson-pillars-stairs = A pillar may stand on the free end of a beam, but another beam may not hang there.

title-pillars-tower = A tower
lesson-pillars-tower = A large frame, where checking only the neighbours saves most of the work.
title-pillars-collapse = Everything on one pillar
lesson-pillars-collapse = One pillar carries 65 parts, and the last command tries to remove it.

title-one-diagonal = One diagonal only
mistake-one-diagonal = Only one diagonal direction is checked. People can also sit up-right and down-left of each other.

title-one-partition = One partition on a diagonal
mistake-one-partition = One partition on a diagonal is taken as enough. Both corner cells must be partitions.

title-rows-only = Rows but not columns
mistake-rows-only = Rows are checked but columns are not, or the other way round. The rule holds in both.

title-ignores-partition = Ignoring a partition
mistake-ignores-partition = The partition between two people in a line is ignored. It makes distance 2 safe.

title-three-deep = Searching too deep
mistake-three-deep = The search goes three cells deep. Only distances 1 and 2 break the rule.

title-last-verdict = The last verdict wins
mistake-last-verdict = The last person's verdict overwrites the room's. Stop at the first violation.

title-wraps = Index -1
mistake-wraps = Index -1 is read, which in Python is the opposite edge. Check the bounds first.

title-no-restart = Not starting again
mistake-no-restart = After a match the search goes on to the next letter. It must start again from the first.

title-extra-turns = Too many turns
mistake-extra-turns = A path may turn twice or more. The judge allows one turn.

title-skips-corner = The corner is not checked
mistake-skips-corner = The cell where a path turns is not checked. It must be empty too.

title-one-l = Only one L
mistake-one-l = Only one of the two L-shaped routes is tried, or both are demanded. Either one is enough.

title-upper-is-left = Upper means left
mistake-upper-is-left = The upper tile is assumed to be the left one. It may be on the right.

title-every-order = Trying every order
mistake-every-order = Every removal order is tried, which takes too long with many pairs. A removal never blocks anything.

title-keeps-globals = Stale globals
mistake-keeps-globals = A global keeps its value from the call before. This judge calls one process repeatedly.

title-touching = Touching is not resting
mistake-touching = A removal is refused whenever something touches the part. That neighbour may have other support.

title-missed-dependant = A forgotten dependant
mistake-missed-dependant = A removal misses a part that could rest on it. A pillar has three such parts, and a beam four.

title-one-grid = One grid for both
mistake-one-grid = Pillars and beams share one grid. Both may start at the same point.

title-right-end = A beam's right end
mistake-right-end = A pillar on the right end of a beam is refused. That is the beam at (x - 1, y).

title-one-neighbour = One neighbouring beam
mistake-one-neighbour = One neighbouring beam is taken as support. A beam needs one at each end.

title-small-arrays = Arrays too small
mistake-small-arrays = The arrays are too small. Points run from 0 to n inclusive, and n may be more than 5.

title-sort-without-kind = Sorting without the kind
mistake-sort-without-kind = The kind is left out of the sort. At one point, the pillar comes before the beam.
