## The label of each command

command-play = play or pause
command-play-backwards = play backwards
command-previous-step = step back
command-next-step = step ahead
command-ten-back = ten steps back
command-ten-ahead = ten steps ahead
command-previous-chapter = previous chapter
command-next-chapter = next chapter
command-next-event = next event
command-previous-event = previous event
command-first-step = first step
command-last-step = last step
command-go-to-step = go to a step
command-slower = slower
command-faster = faster
command-mark-in = mark in
command-mark-out = mark out
command-loop = loop
command-cursor = move the cursor
command-pick-tool = choose a tool
command-use-tool = use the tool
command-delete = clear the cell, or delete the command
command-previous-item = previous
command-next-item = next
command-add-room = add a room
command-remove-room = remove a room
command-resize = resize
command-undo = undo
command-redo = redo
command-finish-editing = finish editing
command-first-reply = the first reply
command-second-reply = the second reply
command-pick = pick, or go on
command-review = look at earlier steps
command-rules = the puzzle's rules
command-quiz = start or leave a quiz
command-tour = the puzzle's guided tour
command-turns = one or two turns
command-strategy = next strategy
command-model = model solution
command-compare = compare side by side
command-open = open
command-paste = paste
command-every-line = every line
command-follow-cause = go to the step named
command-widen = widen the code or the data
command-rule-card = rule card
command-check = check my code
command-check-again = check again
command-edit-code = edit
title-edit-code = open the code in your editor
command-next-case = next case
command-previous-case = previous case
command-case-list = case list
command-edit = edit
command-new-case = new case
command-random-case = random case
command-copy = copy the case
command-save = save the case
command-save-as = save it under a name
command-record-clip = record a clip
command-save-still = save a still
command-record-film = record the film
command-take = start or stop a live take
command-pauses-in-take = keep its pauses
command-keys-in-take = show keys in a take
command-pointer-in-take = the pointer
command-language = language
command-theme = theme
command-motion = calm motion
command-zoom-in = zoom in
command-zoom-out = zoom out
command-zoom-to-fit = fit
command-board-only = board only
command-full-screen = full screen
command-help = this list
command-menu = menu
command-close = close
command-quit = quit
command-confirm = use
command-forget = forget
command-choose = choose
command-size = size

## Shorter words for key hints

hint-play = play
hint-step = step
hint-help = keys
hint-move = move
hint-use = use tool
hint-save = save
hint-copy = copy
hint-scene = scene
hint-close-film = close the film
hint-right-solution = built-in strategy
hint-open = open
hint-paste-case = paste a case
hint-close-model = close the model solution
hint-bring-back = bring back { $name }
hint-format = format

## The help

keys-playing = Playing
keys-editing = Editing
keys-quiz = Quiz
keys-learning = Learning
keys-cases = Cases
keys-code = Your code
keys-recording = Recording
keys-window = Window
help-main-title = Main keys
help-all = All keys
help-close = Close
help-mouse = Mouse: right-click for the menu, click a cell or a part to go to it, drag the timeline or the board, wheel to zoom.
help-mouse-editing = Mouse: click a cell or an edge, or a part to pull it out; drag to paint; right-click to erase; middle-drag to pan.
help-row-with-note = { $labels } ({ $note })
help-note-scrub = hold to scrub
help-note-item = room or command
help-note-open = a case, or your solution

motion-full = Full motion is on.
motion-calm = Calm motion is on: no bursts, shakes, flowing light or collapses.

## Buttons that have no command

button-line = go to the next step on line { $line }
button-unfold = show all of this collection, or less
button-copy-command = copy the command
button-speed = speed: { $speed }×

## What the menu says, where a label would not stand on its own

title-cursor = move the cursor { $way }
title-resize = { $way ->
        [left] narrower
        [right] wider
        [up] shorter
       *[down] taller
    }
title-previous-item = previous room or command
title-next-item = next room or command
title-open = open a case, a film or your code
title-paste = paste a case or your code
title-edit = edit the case
title-save-as = save the case under a name
title-turns = allow two turns
title-pauses-in-take = keep a take's pauses
title-pointer-in-take = show the pointer in a take
title-theme = light theme
title-zoom-to-fit = fit the board
title-help = list the keys
