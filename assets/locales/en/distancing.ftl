distancing-title = Distancing
distancing-work = cells and pairs checked
distancing-chapter = Room { $room }
distancing-equal-rooms = One of the equal rooms { $rooms }
distancing-distance = distance
strategy-probe = Neighbour probes
strategy-bfs = Breadth-first search
strategy-pairs = Every pair
distancing-about-probe = From each person, look one cell each way, and one more past an empty table.
distancing-about-bfs = Spread two cells out from each person with a queue, reading no cell twice.
distancing-about-pairs = Measure every two people, and look between those at distance 2.
seat-person = person
seat-table = empty table
seat-partition = partition
distancing-sum = ↕{ $rows } + ↔{ $cols } = { $sum }: too close
legend-shielded = shielded
legend-queued = place in the queue
code-is-person = if { $cell } is a person: fail(room)
code-is-partition = if a is a partition: continue
code-is-near-table = if b is empty and a == p: push(b)

distancing-start = { $rooms ->
        [one] One room
       *[other] { $rooms } rooms
    } to check: nobody may sit within distance 2 of another, unless partitions separate them.
distancing-room = Room { $room } { $people ->
        [0] is empty.
        [one] has one person.
       *[other] has { $people } people.
    }
distancing-person = Probe around the person at { $p }.
distancing-seed = The queue starts with the person at { $p }.
distancing-dequeue = Take { $at } from the queue and look around it.
distancing-enqueue = { $at } is an empty table at distance 1, so it joins the queue.
distancing-table = { $at } is an empty table, so the probe goes on from there.
distancing-partition = { $at } is a partition, so this way is closed.
distancing-far-partition = Past the table at { $via }, { $at } is a partition.
distancing-far-table = Nobody sits at { $at }, and distance 2 is as far as we look.
distancing-adjacent = { $at } sits right next to { $p }.
distancing-two-apart = { $at } is two seats from { $p }, with only an empty table between them.
distancing-pair-far = { $p } and { $q } are { $distance } apart, which is far enough.
distancing-pair-near = { $p } and { $q } are only 2 apart, so look between them.
distancing-pair-half-parted = The partition at { $at } closes one way, but there is another.
distancing-pair-parted = With the partition at { $at }, no way between them is open.
distancing-pair-open = No partition at { $at }, so the way from { $p } to { $q } is open.
distancing-fails = Room { $room } fails.
distancing-passes = Nobody is too close to anybody else. Room { $room } passes.
distancing-stretch-within = Room { $room }: the same checks go on, person by person.
distancing-stretch = Of rooms { $first } to { $last }, { $passed ->
        [0] none passes.
        [one] one passes.
       *[other] { $passed } pass.
    }
distancing-answer = { $rooms ->
        [one] { $passed ->
            [0] The room breaks the rule.
           *[other] The room keeps the rule.
        }
       *[other] { $passed } of the { $rooms } rooms { $passed ->
            [one] keeps
           *[other] keep
        } the rule.
    }

dispute-room-keeps = Room { $room } passes, but { your-code } returns 0 for it.
dispute-room-breaks = Room { $room } fails, but { your-code } returns 1 for it.
misshapen-length = { Your-code } returns { $entries ->
        [one] 1 entry
       *[other] { $entries } entries
    } for { $rooms ->
        [one] 1 room
       *[other] { $rooms } rooms
    }.
misshapen-verdict = { Your-code } returns { $entry } for a room, where the judge expects the number 1 or 0.
does-fail-far = Room { $room }: your code fails it although no two people are within distance 2.
does-fail-parted = Room { $room }: your code fails it although partitions separate every two people who are near.
does-pass-neighbours = Room { $room }: your code passes it although { $a } and { $b } sit side by side.
does-pass-in-line = Room { $room }: your code passes it although { $a } and { $b } are two apart with no partition between them.
does-pass-diagonal = Room { $room }: your code passes it although { $a } and { $b } are diagonal with a way open between them.
contrast-too-close = Room { $room } is 0: { $p } and { $q } are too close.
contrast-missed-pair = Room { $room } is 1: these two were missed.
contrast-all-apart = Room { $room } is 1: nobody is within distance 2 of anybody.
contrast-all-parted = Room { $room } is 1: partitions separate all who sit near each other.
contrast-false-alarm = Room { $room } is 0, although no two people are too close.

## The rules

distancing-task = A room passes if no two people sit within distance 2, unless partitions separate them. Return 1 for each room that passes, and 0 for each that does not.
rule-too-close = Too close
rule-side-by-side = side by side
rule-table-between = only a table between
rule-one-corner = one way left open
rule-allowed = Allowed
rule-far-enough = distance 3 or more
rule-partition-between = a partition between
rule-both-corners = both ways closed
distancing-notation = A room is rows of letters
distancing-remark-title = Manhattan distance
distancing-remark = Rows apart plus columns apart. A seat is written (row, column), from (0, 0) at the top left.

## The quiz

quiz-room = Does room { $room } pass?
quiz-room-passes = It passes
quiz-room-fails = It fails
quiz-room-pick = Which two people are too close?
quiz-too-close = { $p } and { $q } are too close.
quiz-parted = { $p } and { $q } are 2 apart, but partitions close every way between them.
quiz-nobody-close = Nobody is too close to anybody else.

## The rule card

card-nobody-near = nobody near
card-neighbours = side by side
card-two-apart-open = two apart over a table
card-two-apart-partition = two apart behind a partition
card-diagonal-open = an open diagonal
card-diagonal-one-partition = a diagonal with one partition
card-diagonal-two-partitions = a diagonal with two partitions
card-three-apart = three apart
card-at-the-edges = edges and corners
card-no-wrap-around = opposite edges are far apart
card-a-violation-stays = one violation fails the room
card-third-person-nearby = a third person nearby
card-rooms-are-separate = each room on its own
