## What only a screen reader says.

reader-board = Board
reader-timeline = Timeline
reader-step = Step { $step } of { $last }
reader-line = Line of code: { $line }
reader-variables = Variables
reader-prints = Printed output
reader-menu = Menu
reader-puzzles = Puzzles
reader-choices = Choices
reader-cursor = Cursor: { $spot }
reader-rule-kept = Kept: { $rule }
reader-allowed = Allowed: { $note }
reader-forbidden = Not allowed: { $note }

board-none = none
board-more = and { $count } more
board-as-given = Before the program ran:
board-room = Room { $room } is { $rows } by { $cols }. A cell is (row, column), counted from 0.
board-people = People: { $cells }.
board-partitions = Partitions: { $cells }.
board-grid = The board is { $rows } by { $cols }. A cell is (row, column), counted from 0.
board-pair = { $t } at { $from } and { $to }
board-tiles = Tiles: { $pairs }.
board-walls = Walls: { $cells }.
board-wall = The wall is { $size } by { $size }. A point is (x, y), counted from the bottom left.
board-parts = Standing: { $parts }.
