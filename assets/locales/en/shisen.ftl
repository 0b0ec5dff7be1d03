shisen-title = Shisen-Sho
shisen-work = cells read
rule-turns = { $turns ->
        [1] Up to 1 turn
       *[other] Up to 2 turns
    }
strategy-routes = Try each route
shisen-about-routes = List the few routes that could join a pair, and walk along each.
shisen-about-bfs = Spread out from one tile, counting turns, until the other is reached.
code-start-again = start again from letters[0]
code-nothing-removed = if nothing was removed:

shisen-letters-left = To try
shisen-start = { $pairs ->
        [one] One pair
       *[other] { $pairs } pairs
    } to remove, earliest letter first, by paths with at most { $turns ->
        [1] one turn.
       *[other] two turns.
    }
shisen-try = Try { $t }: can { $from } be joined to { $to }?
shisen-try-again = Start again from the first letter left: { $t }, at { $from } and { $to }.
shisen-up = up
shisen-left = left
shisen-right = right
shisen-down = down
shisen-line = straight line
shisen-path = { $runs } route
shisen-wall = a wall
shisen-blocked = The { $route } is blocked by { $blocker } at { $at }.
shisen-stays = { $t } has to wait.
shisen-touching = The two { $t } tiles touch, so nothing can be in the way.
shisen-clear = The { $route } is clear, so it joins the two { $t } tiles.
shisen-clear-outside = The { $route } goes around the outside and joins the two { $t } tiles.
shisen-spread = At distance { $distance }, the queue holds { $count ->
        [one] one state
       *[other] { $count } states
    } (cell, heading, turns). Each ring shows the turns used.
shisen-states = { $states ->
        [one] 1 state
       *[other] { $states } states
    }
shisen-exhausted = The queue is empty.
shisen-match = { $t } matches { $turns ->
        [0] in a straight line
        [1] with one turn
       *[other] with two turns
    }, so the pair leaves the board and joins the answer.
shisen-stretch-search = The letters are tried in order, to find the first that can go.
shisen-stretch = { $count ->
        [one] { $letters } is the next to go.
       *[other] { $letters } go, in that order.
    }
shisen-answer = The board is clear. The answer is { $answer }.
shisen-blocks = { $blocker } blocks { $t }
shisen-more = and { $count } more
shisen-impossible = IMPOSSIBLE: { $blocks }.
shisen-two-would-clear = Two turns would clear this board.

dispute-letter = Removal { $position } must be { $right }, but { your-code } takes { $yours } there.
dispute-order-short = { Your-code } stops before { $right } is removed.
dispute-order-long = { Your-code } goes on after the board is clear.
dispute-clearable = The board can be cleared, but { your-code } returns IMPOSSIBLE.
dispute-impossible = The answer is IMPOSSIBLE, but { your-code } returns { $got }.
misshapen-order = { Your-code } returns a string that is neither capital letters nor IMPOSSIBLE.
does-give-up = Your code gives up, although the board can be cleared in the order { $order }.
does-take-absent = Removal { $number }: your code takes { $letter }, which is not on the board then.
does-take-blocked = Removal { $number }: your code takes { $letter } although every path with at most one turn is blocked.
does-take-later = Removal { $number }: your code takes { $letter } although { $right }, which comes first, can go too.
does-stop = Removal { $number }: your code stops although { $letter } can go.
does-stop-stuck = Your code returns the matches so far, although tiles are left and the answer is then IMPOSSIBLE.
contrast-order = The pairs go in this order.
contrast-stuck = No pair can go from here: every route of { $t } is blocked.
contrast-gives-up = It gives up on a board that can be cleared.
contrast-no-such-tile = { Your-code } removes { $t } next, but no { $t } is on the board.
contrast-illegal = { $number ->
        [1] { Your-code } removes { $t } first
       *[other] { Your-code } removes { $t } next
    }, but the two { $t } tiles cannot be joined yet.
contrast-later-order = Each removal is allowed, but { $right } could go before { $yours }.
contrast-left-over = It stops with these tiles still on the board.

## The rules

shisen-task = Remove two tiles of one letter when a path over empty cells joins them. Return the alphabetically first order that clears the board, or IMPOSSIBLE.
rule-judges = Allowed: one turn at most
rule-straight = a straight line
rule-one-turn = one turn
rule-other-turn = one turn, the other way
rule-no-turn-or-one = no turn, or one
rule-forbidden = Forbidden
rule-in-the-way = a tile or a wall in the way
rule-classic = Allowed: two turns at most (the judge allows only one)
rule-z = two turns
rule-outside = around the outside
rule-three-turns = three turns
shisen-notation = A board is rows of characters
square-tile = tile
square-empty = empty cell
square-wall = wall
spot-tile-gone = { $at }: empty, now that { $t } is removed
legend-turns = turns used
shisen-remark-title = Why greedy is safe
shisen-remark = Removing a pair only empties cells, so it never blocks another pair. Always take the first letter that can go: there is nothing to undo.

## The quiz

quiz-pair = Which pair goes next? It is the first letter that a path with at most { $turns ->
        [1] one turn
       *[other] two turns
    } can join.
quiz-pair-stuck = None: it is stuck
quiz-pair-goes = Pick a pair
quiz-pair-pick = Pick either tile of the pair that goes next.
quiz-first-to-go = { $t } is the first letter that can go.
quiz-all-blocked = Every pair that is left is blocked.
quiz-not-first = { $t } can be joined.
quiz-pair-blocked = Every route of { $t } is blocked.

## The rule card

card-adjacent = neighbouring tiles
card-straight = a straight line
card-wall-blocks-a-line = a wall in the line
card-l-right-then-down = right, then down
card-l-down-then-right = down, then right
card-l-left-then-down = left, then down
card-l-down-then-left = down, then left
card-two-ways-to-a-cell = a cell that is reached in two ways
card-blocked-corner-or-leg = a blocked corner or leg
card-no-second-turn = no second turn
card-tile-blocks = other tiles block
card-removal-opens-a-way = a removal opens a way
card-alphabetical-order = alphabetical order
card-restart-after-a-removal = back to A after each removal
card-stuck-midway = getting stuck midway
