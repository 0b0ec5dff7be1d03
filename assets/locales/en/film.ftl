film-syntax = This is not valid TOML: { $why }
film-newer = This script is for a newer gridstep. This one reads version { $version }.
film-unknown-key = There is no key `{ $key }` here.
film-key-elsewhere = `{ $key }` does not belong in a scene with `{ $kind }`.
film-key-needs = `{ $key }` goes with `{ $needed }`, which this scene lacks.
film-key-of-film = `{ $key }` is for the whole film, so it goes above the first [[scene]].
film-bad-value = `{ $key }` must be { $wanted }.
film-bad-choice = That is not a value of `{ $key }`.
film-no-scenes = This film has no [[scene]].
film-empty-scene = This scene has no `title`, `rules`, `code` or `case`, and no scene before it has a case.
film-step-outside = `{ $key }` is not one of this scene's steps, which are { $from } to { $to }.
film-option-elsewhere = { $puzzle } has no such `{ $key }`.
film-speed-and-secs = A scene can have `speed` or `secs`, but not both.
film-holds-too-long = This is too short: the steps under `hold` alone take { $secs } s.
film-caption-unseen = “{ $words }” shows for only { $secs } s.
rules-rushed = These rules take { $secs } s to act out, so they will be hard to follow.
film-limit-marks = A scene may have { $marks } marks, with { $places } places in all.
film-limit-code = With this code, the film is over the limit of { $limit } KiB of code in all.
code-empty = There is no code here to show.
film-no-file = There is no such file.
code-not-source = This file is not Python, JavaScript, Java or C++.
film-file-unreadable = This file cannot be read: { $why }
code-no-line = There is no line { $line } here. The lines are { $first } to { $last }.
mark-needs-one-shape = A mark has exactly one of `ring`, `path` and `spot`.
mark-needs-cell = A place here is a cell, written [row, column].
mark-needs-point = A place here is a point [x, y], or a part [x, y, kind] with 0 for a pillar and 1 for a beam.
mark-off-board = { $place } is off the board, which runs from { $first } to { $last }.
mark-out-of-view = { $place } is not all within this scene's `view`, so its mark is cut off.
mark-path-too-short = A `path` needs at least two different places.
mark-too-late = This mark would come at { $start } s, and the scene ends at { $secs } s.
mark-ends-too-soon = This mark would end before it has begun.
film-limit-bytes = The script is over the limit of { $limit } MiB.
film-limit-tokens = The script is over the limit of { $limit } words, numbers and signs.
film-limit-scenes = The film is over the limit of { $limit } scenes.
film-limit-length = With this scene, the film is over the limit of { $minutes } minutes.
film-limit-text = This text is over the limit of { $limit } characters.
film-limit-steps = With this case, the film is over the limit of { $limit } steps in all.
film-limit-cases = With this case, the film's cases are over the limit of { $limit } MiB in all.
film-option = { $option } is for a single case. A film says that in its script.
chapters-too-few = YouTube ignores a list of fewer than { $least } chapters.
chapter-too-short = YouTube ignores a list with a chapter under { $least } s, and “{ $chapter }” lasts { $secs } s.
mend-chapters = The video itself is fine. `chapter = "…"` starts a chapter, and `chapter = ""` keeps a title card from starting one.
mend-film-nearest = Did you mean `{ $nearest }`? It may be: { $all }
mend-film-any = It may be: { $all }
mend-film-kinds = Start each scene with [[scene]], and give it one of `title`, `rules`, `code` and `case`.
mend-film-strategies = Its strategies are: { $choices }
mend-film-case = Give an example's name, a file relative to the script, or the case's own text.
mend-film-code = Give a .py, .js, .java or .cpp file, relative to the script, or the code itself.
mend-film-length = Give it `secs`, `speed` or fewer `steps`.
mend-caption-unseen = Give the scene more `secs`, or see whether narrower ranges cover all its steps.
mend-rules-rushed = Leave `secs` out, or pick fewer rules, as with `only = [2, 3]`.
mend-backslash = In double quotes a backslash starts an escape. Put a Windows path in single quotes, as 'C:\Users\me\a.json', or write it with /.
no-such-example = There is no bundled example or film called `{ $name }`.
mend-no-such-example = `gridstep examples` lists the examples. Add `--films` for the films, or `--solutions` for the model solutions.
wanted-text = text in quotes
wanted-number = a number from { $least } to { $most }
wanted-truth = true or false
wanted-elements = a list such as ["legend", "rulers"]
wanted-marks = a list of marks, such as [{"{"} ring = [0, 1] {"}"}]
wanted-whole-number = a whole number from { $least } to { $most }
wanted-by-step = a table by step, such as {"{"} 33 = … {"}"}
wanted-scenes = a list of scenes, each under [[scene]]
wanted-steps = two steps in quotes, such as "28..34"
wanted-lines = a line's number, or two in quotes such as "4..6"
wanted-rules = a list of different numbers from 1 to { $count }
wanted-pointer = a list, in order of time, of [seconds, a, b] for a place and [seconds] for none
wanted-size = a size from "180x180" to "3840x2160"
wanted-view = "fit", or a first and a last corner such as [0, 0, 4, 2]
wanted-comparison = two strategies, such as "local,rescan", or "turns"

## In the window

rules-tour = Guided tour
chip-close = Close
take-running = Live take
take-stop = stop, and make the clip
take-full = The take has ended just before your last change, which would have been too much for one film.
take-keys-shown = pressed keys are shown in a take
take-keys-hidden = pressed keys are not shown in a take
take-pointer-shown = the pointer is shown in a take
take-pointer-hidden = the pointer is not shown in a take

## On a web page

page-play = Play
page-pause = Pause
page-previous = Previous step
page-next = Next step
page-mute = Mute
page-step = Step
page-timeline = Timeline
page-chapters = Chapters
page-transcript = All the captions
page-cannot-play = This browser cannot play the video, which is H.264. Its captions are below.
page-large = The page is { $megabytes } MB, so it will open slowly on a phone.
mend-page-large = Give it fewer steps, or a smaller --size.
