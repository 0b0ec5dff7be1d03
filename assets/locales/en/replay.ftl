
## The steps of a student's own program

strategy-yours = { Your-code }
about-yours = Your own program, line by line, with the cells that it touches.
replay-work = cells touched
replay-opening = This is { your-code } at work. Each step is something that it really did.
replay-line = Line { $line } runs.
replay-line-with = Line { $line } runs, with { $changes }.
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

## What a replay cannot show

replay-cut = The log is full here, so the lines that run afterwards are not shown.
replay-cut-at = Step { $step }: { $why }
replay-commands-cut = Only the first { $count } commands are shown.
replay-unmapped = No array in the code is certain to be the board, so no cell is marked and every line is a step.
replay-untied = The lines could not be tied to the commands, so they all come before the first.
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
legend-read = read
legend-written = written
legend-suspect = what it gets wrong

## A solution in the window

pasted-code = the pasted code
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
card-hint = Click a broken rule to watch its smallest case. { $key } shows this card again.
card-hint-save = { $key } shows this card again, and { $check_key } checks again.
card-not-tried = not tried yet
card-watch-failure = Watch where it goes wrong
card-watch = Watch your code
chip-card = Card: { $holding } of { $count }
rules-check = Check your code
