problem-error = error
problem-warning = warning
problem-help = help
more-warnings = From here on, warnings are not shown: there are too many.

origin-stdin = standard input
origin-clipboard = Pasted case
origin-made = New case

limit-file = This is larger than the limit of { $limit } MiB for a file.
limit-cases = This input is beyond the limit of { $limit } cases.
limit-nesting = Brackets are nested deeper than the limit of { $limit }.
limit-number = { $number } is beyond the limit of 32 bits for a number.
limit-side = This grid is beyond the limit of { $limit } cells a side.
limit-cells = This case is beyond the limit of { $limit } cells.
limit-repeats = Repeating this would add more than the limit of { $limit } characters to the text.
limit-wall = n is { $size }, but it must be from 1 to the limit of { $limit }.
limit-commands = This case is beyond the limit of { $limit } commands.
limit-steps = The trace would be longer than the limit of { $limit } steps. Try the default strategy or a smaller case; `gridstep solve` has no such limit.

no-such-file = There is no such file or bundled example.
mend-no-such-file = Check the path, or run `gridstep examples` for the examples' names.
mend-example-name = Did you mean the example `{ $name }`?
unreadable = This cannot be read: { $why }
empty-folder = This folder has no puzzle files (.json, .jsonl, .txt, .md, .csv, .tsv, .html or .in).
no-puzzle = No puzzle found in this text.
mend-no-puzzle =
    Give the arguments as the problem page shows them, for example one of:
    {"[["}"POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"]]
    3, 3, ["DBA", "C*A", "CDB"]
    5, [[1, 0, 0, 1], [1, 1, 1, 1]]

unclosed = This list is never closed.
mend-unclosed = The text may be cut off. Copy it again to its last bracket, or add what is missing.
stray-bracket = This bracket closes nothing, so the list before it ended too early.
mend-brackets = Check that every bracket has its partner.
bad-field = This is not a `"key": value` pair.
mend-field = Check the commas, colons and quotes around it.
unknown-key = The key `{ $key }` is unknown.
mend-key = The nearest known key is `{ $key }`.
repeated-key = `{ $key }` gives something that this case already has.
mend-repeated-key = Keep one of them, or make two cases.
no-data = This case has no `places`, `board` or `build_frame`.
mend-no-data = Add the one that its puzzle takes.
broken-row = This row of the table has no list that can be read.
mend-broken-row = Write it like the rows beside it, or remove it.
unnamed-case = This looks like a case too, but it was left out, because the text names its other cases.
mend-unnamed = To read it, write `places =`, `board =` or `build_frame =` before it.
part-left-out = This looks like a part of the case beside it, but it was left out.
mend-left-out = If it belongs to the case, write it like the other rows or commands.
other-puzzle = This is a case of { $found }, not of { $asked }.
mend-other-puzzle = Leave out --puzzle.
room-or-board = This is both a valid Distancing room and a valid Shisen-Sho board.
mend-room-or-board = Pass --puzzle distancing or --puzzle shisen, or write `places =` or `board =` before the list.
not-a-number = `{ $found }` is not a whole number.
mend-number = Write a whole number, such as 5.
rule-unused = Only Shisen-Sho has `turns` and `outside`, so this is ignored.
bad-turns = `turns` must be 1 or 2.
mend-turns = 1 is the judge's rule, and 2 the classic game's.
bad-outside = `outside` must be true or false.
bad-expected = This is not the kind of answer that the puzzle has.
mend-like = Write it like { $example }.

no-rows = This must be a list of rows, with at least one cell.
ragged = Row { $row } has { $found } { $found ->
        [one] cell
       *[other] cells
    }, not { $usual }.
mend-ragged = Give every row the same number of cells.
bad-seat = `{ $found }` is not P, O or X.
mend-seat = Use P for a person, O for an empty table and X for a partition.
zero-for-o = The digit 0 was read as the letter O, here and wherever else it stands.
one-tall-room = These lines were read as one room of { $rows } rows.
mend-tall-room = If they are several rooms, put a blank line between them.
uneven-rooms = After the blank line, this was read as another room, with another number of rows.
mend-uneven-rooms = If it belongs to the room before it, remove the blank line.
bad-square = `{ $found }` is not a letter, `.` or `*`.
mend-square = Use A to Z for tiles, `.` for an empty cell and `*` for a wall.
unpaired = { $letter } appears { $count ->
        [one] once
       *[other] { $count } times
    }, at { $cells }.
mend-unpaired = Each letter must appear exactly twice.
wrong-m = m says { $stated }, but the board has { $actual } rows. The rows count.
wrong-n = n says { $stated }, but the rows hold { $actual } cells. The rows count.

no-commands = This must be a list of commands.
command-length = Command { $number } has { $count } { $count ->
        [one] number
       *[other] numbers
    }, not 4.
bad-kind = The third number of command { $number } must be 0 or 1, not { $found }.
bad-place = The fourth number of command { $number } must be 0 or 1, not { $found }.
mend-command = A command is [x, y, kind, place]: kind 0 is a pillar and 1 a beam; place 1 installs and 0 removes.
no-size = These commands have no `n`, the size of the wall.
size-assumed = These commands come without n, so the wall was taken to be { $size } wide.
mend-no-size = Give n before the commands.
flawed-command = { $number } ({ $why })
flawed-commands = { $count ->
        [one] Command { $list } is ignored: the judge never sends such a command.
       *[other] Commands { $list } are ignored: the judge never sends such commands.
    }
