pillars-title = Pillars & Beams
pillars-work = parts re-checked
strategy-local = Check neighbours
strategy-rescan = Check everything
pillars-about-local = After a removal, check only the parts that could have rested on it.
pillars-about-rescan = After a removal, check every part that still stands.
code-stands-unsupported = if q stands and not supported(q):

place-upright = pillar ({ $x }, { $y })
place-flat = beam ({ $x }, { $y })
place-point = the point ({ $x }, { $y })
legend-pillar = pillar (kind 0)
legend-beam = beam (kind 1)
legend-commanded = this command's part
spot-part = { $part }, held by { $support }
spot-floating-part = { $part }, with nothing to hold it
spot-no-part = the place for { $part }
spot-command = Command { $number }: { $installs ->
        [0] remove
       *[other] place
    } { $part }
pillars-floor = the floor
pillars-both-beams = the beams at both its ends
pillars-tally = { $pillars } { $pillars ->
        [one] pillar
       *[other] pillars
    }, { $beams } { $beams ->
        [one] beam
       *[other] beams
    }

pillars-start = { $commands ->
        [one] One command
       *[other] { $commands } commands
    } on a { $size } × { $size } wall. Any that would leave a part unsupported is ignored.
pillars-arrive = Command { $number } places { $part }. What would hold it?
pillars-support-found = Yes: { $support } would hold { $part }.
pillars-none-below = There is no { $needed } below it.
pillars-none-on-left = There is no { $needed } coming in from the left.
pillars-none-on-right = There is no { $needed } going off to the right.
pillars-none-under-left = There is no { $needed } under its left end.
pillars-none-under-right = There is no { $needed } under its right end.
pillars-one-beam = A beam joins one end only, and it takes one at each.
pillars-no-beams = No beam joins either end.
pillars-place = Held by { $support }, { $part } is placed.
pillars-refuse = Nothing would hold { $part }, so the command is ignored.
pillars-lift = Command { $number } removes { $part }. Check the { $count } places where a part could rest on it.
pillars-lift-rescan = Command { $number } removes { $part }. { $count ->
        [0] Nothing is left to check.
        [one] Check the one part left.
       *[other] Check all { $count } parts left.
    }
pillars-absent = There is no { $part }, so nothing to check there.
pillars-absent-off-wall = The wall ends on that side, so there is nothing to check there.
pillars-none-off-wall = The wall ends on its { $left ->
        [0] right
       *[other] left
    }, so no beam is there.
pillars-beyond-edge = off the wall
pillars-still-held = Still standing: { $part } is held by { $support }.
pillars-pillar-falls = Without { $part }, { $q } has no pillar or beam to stand on.
pillars-beam-falls = Without { $part }, { $q } has no pillar under it and { $beams ->
        [0] no beam at either end.
       *[other] a beam at one end only.
    }
pillars-remove = Everything else still stands, so { $part } is removed.
pillars-restore = The removal is refused: { $q } would fall, so { $part } goes back.
pillars-would-fall = { $count ->
        [one] 1 part would fall
       *[other] { $count } parts would fall
    }
pillars-stretch-removal = Command { $number } removes { $part }. Does everything else still stand?
pillars-stretch = { $ignored ->
        [0] Commands { $first } to { $last } are all accepted.
        [one] Of commands { $first } to { $last }, one is ignored.
       *[other] Of commands { $first } to { $last }, { $ignored } are ignored.
    }
pillars-ignore = Command { $number } is ignored: { $why }.
pillars-off-the-wall = { $part } is off the wall
pillars-beam-on-floor = { $part } would lie on the floor
pillars-already-there = { $part } already stands
pillars-nothing-there = there is no { $part } to remove
pillars-answer = The answer lists what still stands: { $parts }.

pillars-standing = STANDING
pillars-row-stands = stands
pillars-row-floor = on the floor
pillars-row-below = pillar below
pillars-row-on-left = beam to the left
pillars-row-on-right = beam to the right
pillars-row-under-left = pillar under left end
pillars-row-under-right = pillar under right end
pillars-row-both = beams at both ends
pillars-left-only = left only
pillars-right-only = right only

flaw-off-the-wall = off the wall
flaw-beam-on-floor = a beam on the floor
flaw-already-there = already there
flaw-nothing-there = nothing there

dispute-part-missing = { Your-code } leaves out { $part }, which stands at the end.
dispute-part-extra = { Your-code } returns { $part }, which does not stand at the end.
dispute-part-order = { Your-code } returns the right parts in the wrong order: sort by x, then y, then kind.
dispute-part-repeated = { Your-code } returns { $part } more than once.
misshapen-parts = { Your-code } returns an entry that is not three numbers [x, y, a], with a being 0 or 1.
does-at-command = Command { $number }, { $installs ->
        [0] removing
       *[other] placing
    } { $part }: { $deed }
does-refuse = your result leaves it out although it is held up ({ $support }).
does-accept = your result has it although nothing holds it.
does-let-go = your result no longer has it although { $part } rests on it.
does-keep = your result still has it although everything else stands without it.
does-lose = your code then leaves out { $part }, which stands.
does-gain = your code then lists { $part }, which does not stand.
contrast-all-held = This is what stands at the end.
contrast-part-missing = It lacks { $part }.
contrast-part-extra = It has { $part } as well.
contrast-part-twice = It lists { $part } twice.
contrast-part-order = It lists { $second } before { $first }.
contrast-floating = Nothing holds { $part }.
legend-floating = nothing holds it
legend-missing = missing
legend-extra = should not be there

## The rules

pillars-task = Carry out the commands in order. Ignore any that would leave a part with nothing to hold it. Return what stands at the end.
rule-pillar-stands = A pillar stands
rule-on-floor = on the floor
rule-on-pillar = on a pillar
rule-on-beam = on either end of a beam
rule-beam-stands = A beam stands
rule-on-either-end = on a pillar, at either end
rule-between-beams = between two beams
rule-one-beam = not beside only one
rule-removal = Removing the dashed part
rule-removal-done = done: the rest still stands
rule-removal-ignored = ignored: the beam would fall
pillars-answer-title = The answer
pillars-answer-format = is each part left as [x, y, a], sorted by x, then y, then pillars first.
pillars-notation = A command is [x, y, a, b]
notation-x = from the left
notation-y = from the floor
notation-a = 0 pillar, 1 beam
notation-b = 1 place, 0 remove
pillars-remark-title = For example
pillars-remark = removes the beam that runs right from (2, 1).

## The quiz

quiz-command = Command { $number } { $installs ->
        [0] removes
       *[other] places
    } { $part }. Is it carried out?
quiz-command-done = Carried out
quiz-command-ignored = Ignored
quiz-command-pick = Which part would fall without { $part }?
quiz-still-held = Even then, { $part } is held by { $support }.
quiz-would-fall = Without { $part }, { $q } would fall.

## The rule card

card-pillar-on-floor-or-pillar = a pillar on the floor or a pillar
card-beam-on-a-pillar = a beam on a pillar
card-pillar-on-a-beam-end = a pillar on a beam's end
card-beam-between-beams = a beam between beams
card-floating-part-refused = a floating part is refused
card-free-part-removed = a free part is removed
card-needed-pillar-stays = a needed pillar stays
card-needed-beam-stays = a needed beam stays
card-removal-with-other-support = removal when something else holds
card-every-dependant-counts = every dependant counts
card-removed-or-refused-part-is-gone = removed and refused parts are gone
card-left-edge = the left edge
card-right-edge = the right edge
card-top-edge = the top edge
card-two-digit-coordinates = coordinates of 10 and more
card-sort-order = the order of the answer
