yes = yes
no = no
answer-so-far = ANSWER SO FAR

## The terminal

interrupted = Stopped. Nothing was left half-written.
more-problems = … and { $count } more.
options-before-command = Inputs and options go after the command, as in `gridstep solve FILE --turns 2`.
no-such-case = There is no case { $number }: the input has { $count }.
option-elsewhere = { $puzzle } has no `{ $option }`.
mend-choices = It has: { $choices }
mismatch = Case { $number } expects { $expected }, but the answer is { $answer }.
bad-generate-size = For { $puzzle }, --size must be from { $least } to { $most }, as on the judge.
without-app = This build has only the terminal commands, not the window or the recorder.
mend-without-app = Install gridstep again without --no-default-features.

## Files

cannot-write = This cannot be written: { $why }
file-exists = This file is already there, and was left as it is.
mend-force = Choose another name, or pass --force to replace it.
no-such-folder = The folder { $folder } does not exist.
not-a-file = This is a folder or a device, not a file.

## Recording

unknown-format = The name must end in .mp4, .gif, .png or .html.
option-needs-clip = { $option } is for an MP4 or a GIF, not for pictures.
still-needs-png = --step makes one picture, so the name must end in .png. For a part of a clip, use --steps A..B.
at-needs-png = --at makes one picture, so the name must end in .png.
at-past-end = --at { $at } is past the end, which is at { $secs } s.
transparent-needs-png = --transparent is for pictures, so the name must end in .png.
odd-size = An MP4 needs an even width and height, and { $size } is not.
gif-too-fast = A GIF can have at most { $most } frames a second.
subtitles-need-srt = The name after --subtitles must end in .srt.
no-such-step = There is no step { $step }: the last is { $last }.
recording-first-case = The input has { $count } cases. Recording the first; --case N picks another.
many-pictures = This writes { $count } pictures. --steps A..B or --step N writes fewer.
clip-long = This clip will be { $length } long.
mend-long = Shorten it with --duration SECS, --speed or --steps A..B. Ctrl-C stops it and leaves no file.
clip-rushed = The { $events } events get only { $secs } s each, which is too short to read.
mend-rushed = Give a longer --duration, or fewer --steps.
recording = Recording
wrote-clip = Wrote { $path } ({ $secs } s).
wrote-pictures = { $count ->
        [1] Wrote { $path }.
       *[other] Wrote { $count } pictures, from { $path } on.
    }

## Graphics

no-adapter = No graphics adapter was found.
every-adapter-failed = No graphics adapter works:
adapter-off-screen = it cannot draw in this window
adapter-without-shaders = its shaders never became ready
mend-no-adapter = Update your graphics driver. `gridstep solve`, `trace` and `check` need none.
mend-no-adapter-on-linux = Without a GPU, a software driver will do: on Debian or Ubuntu, `sudo apt-get install mesa-vulkan-drivers libvulkan1`.
gpu-failure = The graphics adapter failed: { $why }
no-glyph = No font on this system has { $codes }, so a box is drawn instead.
mend-no-glyph = Install a font that has it, such as one of the Noto fonts.
unsupported-script = gridstep cannot draw { $script } text rightly: its letters may come out reversed or unjoined.
mend-unsupported-script = Captions are plain text, and so come out right, with --subtitles or in an .html page.
mend-gpu-failure = Try again, or update your graphics driver.
no-display = The window cannot be opened, because there is no usable display ({ $why }).
mend-no-display = Run gridstep on a desktop; X11 needs libxkbcommon-x11-0, libxcursor1, libxi6 and libx11-xcb1. Without one, use `gridstep record INPUT -o demo.mp4` or `gridstep solve INPUT`.

## Panels

heading-algorithm = ALGORITHM
heading-state = STATE
heading-answer = ANSWER
label-answer = Answer
label-yours = { Your-code } returns
tag-yours = { $audience ->
    [viewer] Wrong
   *[student] Yours
  }

# Parts of other messages.
your-code = { $audience ->
    [viewer] a solution
    [model] the model solution
   *[student] your code
  }
Your-code = { $audience ->
    [viewer] A solution
    [model] The model solution
   *[student] Your code
  }
expected-instead = Expected { $expected }, which is not the answer
answer-as-expected = The case expects this answer too.
answer-not-as-expected = The expected value that came with the case is wrong.
yours-is-right = { Your-code } returns the answer
yours-instead = { Your-code } returns { $got }
matches-expected = Matches the expected value
comparison-total = checks: { $work } · steps: { $steps }
race-waiting = done, and waiting
race-times = “{ $name }” makes { $times } times fewer checks: { $less } against { $more }.
race-close = “{ $name }” makes fewer checks: { $less } against { $more }.
race-tie = Both make the same number of checks: { $work }.
race-same-answer = One turn or two, the answer is { $answer }.
race-other-answer = The second turn changes the answer from { $one } to { $two }.
command-summary = { $installs ->
        [0] remove
       *[other] place
    } { $kind ->
        [0] pillar
       *[other] beam
    }
checklist-supports = WHAT COULD HOLD IT
checklist-dependants = WHAT COULD REST ON IT
checklist-everything = EVERY PART · { $done }/{ $total }
check-absent = not there
check-held = held
check-falls = falls
numbered-case = { $name } #{ $number }

## The window

window-title = { $name } · step { $step }/{ $last } · gridstep
chip-compare = Compare
chip-check = Check my code
chip-cancel-recording = Cancel
chip-other-language = 한국어
looping = loop
cancel = Cancel
unsaved = not in a file
unfinished = unfinished
not-kept = until you quit
dealt-case = Random case { $seed }
edited-case = { $name } (edited)
no-turns-here = Only Shisen-Sho has a choice of turns.
click-for-more = { $count } more: click for the next
key-closes = { $key } closes
problem-place = line { $line }, column { $column }
click-to-copy = Click to copy the command. { $key } closes.
open-dialog-title = Open a solution or puzzle files
no-file-dialog = This system has no file dialog. Install xdg-desktop-portal or zenity, or drop the file on the window.
clipboard-empty = There is no text on the clipboard.
clipboard-failed = The clipboard cannot be used: { $why }
copied-case = Copied the case as the judge's arguments.
copied-counterexample = Copied the case as the judge's arguments. Its answer is { $answer }
copied-command = Copied the command.
saved-case = Saved as { $path }
changed-on-disk = { $path } has changed on disk, so it was left as it is.
save-dialog-title = Save the case as
recorded = Saved as { $path }. This command makes it again:
recording-busy = Wait for the recording to finish, or cancel it with { $key }.
recording-cancelled = The recording was cancelled, and left no file.
recording-failed = The recording failed.
job-failed = A background task stopped through a fault in gridstep: { $why }
mend-job-failed = Your cases are still here. If it happens again, please report it with the input that caused it.

## What the window remembers

no-home = This user has no home folder.
memory-unwritable = Nothing can be remembered, so pasted and edited cases last only until you quit.
memory-damaged = Some of what gridstep remembered is damaged and cannot be read.
memory-newer = What gridstep remembered was written by a newer version, and this one cannot read it.
memory-set-aside = That file was kept as { $path }.
last-file-gone = The file that was open last time is no longer there.
drafts-nearly-full = There is little room left for drafts. Once it is full, the oldest last only until you quit.
drafts-full = There is no room to remember every draft. { $count ->
        [one] One lasts
       *[other] { $count } last
    } only until you quit.
mend-drafts = { $list_key } lists the drafts, and { $forget_key } there forgets one. { $save_key } saves a case as a file.

## Dialogs

cases-title = Cases  { $number }/{ $count }
section-pasted = PASTED CODE
section-drafts = DRAFTS
section-open-files = OPEN FILES
section-recent-files = RECENT FILES
section-examples = EXAMPLES
go-title = Go to step
go-confirm = go
go-erase = erase
strategies-title = How to solve it
strategies-hint = gridstep's own all give the same answer.
record-title = Record a clip
record-start = Record
record-summary = Length { $length }: steps { $from } to { $to }, at { $speed }×.
record-mark-first = To record a part, mark it first with { $mark_in } and { $mark_out }, or from the menu.
record-card = Title card
quit-title = Quit gridstep?
quit-unsaved = { $count ->
        [one] One edited case is
       *[other] { $count } edited cases are
    } not saved.
quit-recording = A recording is still running, and would be cancelled.
quit-hint = Each is saved to its own file, or to a new one in the folder that gridstep was started in.
quit-save = Save and quit
quit-discard = Discard
quit-anyway = Quit

## The editor

tool-person = Person
tool-table = Table
tool-partition = Partition
tool-tile = Tile
tool-wall = Wall
tool-eraser = Eraser
tool-pillar = Pillar
tool-beam = Beam
edit-add-room = Add room
edit-remove-room = Remove room
edit-delete-command = Delete command
edit-done = Done
needs-partner = { $letter } at { $at } needs a partner.
edit-at-limit = The case is as large as it can be.
edit-last-room = A case needs at least one room.
edit-no-letters = All 26 letters are on the board.
edit-flawed = No part can go there: { $why }.

## The rules

rules-source = Programmers { $problem }
rules-watch = Watch it solved
rules-go-on = Any key closes this, and { $key } reopens it.
chip-rules = Rules
spot-cell = { $at }: { $what } ({ $symbol })
spot-click = Click for the next step here
spot-in-script = In a film's script: { $place }
spot-untouched = No step touches that.

## The quiz

chip-quiz = Quiz
rules-try = Try it yourself
quiz-progress = Question { $number }/{ $length }
quiz-other-case = That case is too large or too empty for a quiz, so here is a new one.
quiz-right = Right.
quiz-allowed = Allowed, but not first.
quiz-wrong = Not quite.
quiz-skip = Skip ahead
quiz-next = Next
quiz-hint-pick = pick
quiz-leave = leave the quiz
quiz-leave-button = Leave
quiz-end-title = Your score
quiz-retry-title = Second try
quiz-score = { $right } of { $asked }
quiz-record = That is your best so far.
quiz-best = Your best: { $right } of { $asked }
quiz-retry = { $count ->
        [one] Try the missed one again
       *[other] Try the { $count } missed again
    }
quiz-new-case = New case
