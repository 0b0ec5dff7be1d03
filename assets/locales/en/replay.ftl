
## The steps of a student's own program

strategy-yours = { Your-code }
about-yours = Your own program, line by line, with the cells that it touches.
strategy-own = Your code
strategy-model = The model solution
about-model = A plain program to compare yours with, line by line.
model-has-one-turn = The model solution follows the judge's rule, which allows one turn.
take-one-program = A take can show only one program, so this one ends here.
replay-work = cells touched
replay-opening = This is { your-code } at work. Each step is something that it really did.
replay-line = Line { $line } runs.
replay-line-with = Line { $line } runs, with { $changes }.
replay-break = Line { $line } leaves the loop, and skips whatever was left of it.
replay-read = Line { $line } reads { $target }: { $value }.
replay-read-written = Line { $line } reads { $target }: { $value }, written at step { $step }.
replay-write = Line { $line } sets { $target } to { $value }.
replay-touch-off = Line { $line } { $writes ->
        [0] reads
       *[other] writes to
    } { $target }, which is off the board.
replay-touch-nothing = Line { $line } { $writes ->
        [0] reads
       *[other] writes to
    } { $target }, where the array has no value.
replay-off-board = That is off the board.
replay-wraps = That is off the board, so Python counts from the other end and takes { $cell }.
replay-is-cell = On the board, that is { $cell }.
replay-is-part = On the wall, that is { $place }.
replay-adds = Line { $line } puts { $items } in { $target }.
replay-takes = Line { $line } takes { $items } from { $target }.
replay-test = On line { $line }, `{ $test }` is { $result ->
        [0] false
       *[other] true
    }.
replay-test-because = On line { $line }, `{ $test }` is { $result ->
        [0] false
       *[other] true
    }: { $reasons }.
replay-whole-condition = So the condition is { $result ->
        [0] false
       *[other] true
    }.
replay-all-tests = The { $count ->
        [1] test before it is
       *[other] { $count } tests before it are
    } { $result ->
        [0] false
       *[other] true
    } too, and so is the condition.
replay-negated-condition = It is negated, so the condition is { $result ->
        [0] false
       *[other] true
    }.
replay-reason-value = { $name } is { $value }
replay-reason-written = { $name } was set to { $value } at step { $step }
replay-reason-returned = { $call } returned { $value } at step { $step }
replay-reason-added = { $item } was added at step { $step }
replay-reason-present = { $name } has { $item }
replay-reason-alike = { $name } has another item that it counts as the same as { $item }
replay-reason-absent = { $name } does not have { $item }
replay-reason-lookalike = { $name } has an item that looks like { $item }, but does not count it as the same one
replay-print = Line { $line } prints “{ $text }”.
replay-print-somewhere = { Your-code } prints “{ $text }”.
replay-return = Line { $line } returns from { $function }.
replay-return-value = Line { $line } returns { $value } from { $function }.
replay-stretch = { Your-code } takes { $count } steps within lines { $first } to { $last }.
replay-command-done = { $command }. The result changes, as it should.
replay-command-ignored = { $command }. The result stays as it was, as it should.
replay-command-differs = { $command }. The structure still differs from the right one.
replay-command-right-again = { $command }. The structure is the right one again.
replay-command-fails = { $command }. Given the commands up to this one, { your-code } returns nothing.
replay-right = { Your-code } returns { $answer }, which is the answer.
replay-crash = { Your-code } crashes on line { $line }.
replay-hang = { Your-code } is still running, on line { $line }.

## Where a program decided, and what it never looked at. None of these claims to be the bug.

replay-mark-flag = { $flag } gets this value only when both { $a } and { $b } are there
replay-mark-overwritten = { $flag } is overwritten
replay-mark-pair = the last condition that needs both { $a } and { $b }
replay-mark-pair-true = the last true condition that needs both { $a } and { $b }
replay-mark-other = the last condition in which one of { $a } and { $b } looks at the other
replay-mark-between = the last condition about the cell between { $a } and { $b }
replay-mark-search = the last condition that reads a cell only because { $a } or { $b } is there
replay-mark-source = the write that the next marked condition reads
replay-mark-support = the last condition that reads what holds { $part }
replay-mark-possible-support = the last condition that reads what could hold { $part }
replay-mark-floating = the last condition that looks at a place at or round { $part }
replay-mark-neighbour = the last condition that reads a part next to { $part }, or what holds one
replay-mark-stray = the change to { $other }, in a command about { $part }
replay-mark-before-stray = the last condition before it changes { $other }
replay-mark-blocked = the last condition that reads a cell between the tiles { $letter }
replay-mark-route = the last condition that reads the route that joins { $letter }
replay-mark-last-read = the last condition that reads the board before the mistake
replay-mark-before-erasure = the last condition before it takes the tiles
replay-mark-verdict = where the result comes from
replay-mark-listing = the statement that returns the list of parts
replay-mark-before-verdict = the last condition before the result is set
replay-mark-last = the last condition before it stops
replay-mark-last-logged = the last condition before the log is full
replay-unread-other = Neither of { $a } and { $b } makes { your-code } look at the other.
replay-unread-support = During this command, { your-code } never reads { $support }, which holds { $part }.
replay-unread-floating = During this command, { your-code } never reads { $part }, which is left with nothing to hold it.
replay-unread-blocker = For this match, { your-code } never reads { $cell }, which blocks a route between the tiles { $letter }.
replay-unread-route = For this match, { your-code } reads no cell of the open route between the tiles { $letter }.
replay-unlisted = { Your-code } does store { $part }, but its result does not list it.
replay-but-scans = Only a scan of the whole board passes over it.

## What a replay cannot show

replay-cut = The log is full here, so the lines that run afterwards are not shown.
replay-cut-at = Step { $step }: { $why }
replay-commands-cut = Only the first { $count } commands are shown.
replay-unmapped = No array in the code is certain to be the board, so its reads are not marked and every line is a step.
replay-untied = The lines could not be tied to the commands, so they all come before the first.
replay-no-decisions = The probes for conditions and collections do not work in { your-code }, so only its lines and arrays are shown.
replay-differs = With probes in it, { your-code } ends differently, so only its results are shown and not its lines.
replay-uncompiled = With probes in it, { your-code } does not compile, so only its results are shown and not its lines.
replay-no-source = A command has no source to follow, so only its results are shown.

## Naming a program on the command line

yours-needs-solution = `yours` is your own program, so it needs --solution FILE.
yours-elsewhere = Your solution is for { $puzzle }, and the input has no case of that.
yours-wrong = Case { $number }: { $why }
film-needs-solution = `yours` needs --solution FILE on the command line, with a solution of { $puzzle }. A script never starts a program by itself.

## A replay's panels

heading-variables = VARIABLES
heading-printed = PRINTED
heading-calls = CALLS
calls-further = and { $count } more
collection-folded = { $above ->
        [0] { $below } more { $below ->
            [one] line
           *[other] lines
        }
       *[other] { $above } more above, { $below } below
    }
caption-link = Go to step { $step }
replay-decision = Line { $line }: { $why }
legend-trail = read before
legend-left-out = { $name } ({ $count } not drawn)
collection-list = list
collection-tuple = tuple
collection-set = set
collection-queue = queue
collection-stack = stack
collection-heap = heap
collection-map = map
collection-whole = { $kind } of { $size }
collection-cut = { $kind } of { $size }, first { $shown }
legend-read = read
legend-written = written
legend-suspect = what it gets wrong

## A solution in the window

pasted-code = the pasted code
pasted-name = { $puzzle } · { $language } · { $lines ->
        [one] one line
       *[other] { $lines } lines
    }
code-introduction = Copy your whole solution from the judge's page, and paste it here. gridstep looks for a small case that it gets wrong, and replays your code on it, line by line.
code-paste = Paste code
code-open = Open a file
code-drop = or drop the file on this window
code-hint = Your code stays on this computer, and is run only after you agree.
code-check-again = Check it
code-languages = LANGUAGES ON THIS COMPUTER
code-installed = installed
code-searching = looking…
code-not-on-clipboard = The clipboard has no function named solution. Copy all of your code, in Python, JavaScript, Java or C++.
trust-title = Run { $name }?
trust-warning = gridstep will run this program to look for a case that it gets wrong, and then replay it. This is no sandbox: the program can do anything that you can, so run only code that you trust.
trust-hint = Until this window closes, the file is run again each time that you save it.
trust-run = Run and check
check-cancelled = The check was cancelled.
check-pass-briefly = { $puzzle }: right on all { $cases } cases.
no-solution-yet = That is for your own solution. Drop, open or paste one: Python, JavaScript, Java or C++.
replay-running = Running your code
every-line-on = Every line is now a step.
every-line-off = Only the main steps are shown again.
line-has-no-step = Line { $line } has no step of its own. { $key } shows every line.
line-never-runs = Line { $line } has no step on this case.
no-cause-here = This step names no earlier one.
card-hint = Click a broken rule to watch its smallest case. { $key } shows this card again.
card-hint-untried = Click a broken rule to watch it fail. Mend it, and those that need it are tried.
card-hint-save = { $key } shows this card again, and { $check_key } checks again.
card-not-tried = not tried yet
card-watch-failure = Watch where it goes wrong
card-watch = Watch your code
card-copy = Copy the case
button-edit-code = Open in my editor
edit-code-opening = Opening { $path } in your editor. Each save checks it again.
edit-code-no-file = This solution is a command, and no source file was named with it.
no-editor = No text editor could be started.
mend-no-editor = Open { $path } in any editor, and each save checks it again. To choose the editor, set the environment variable VISUAL.
