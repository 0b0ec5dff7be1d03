counterexample = Counterexample

unknown-language = This is not a Python, JavaScript, Java or C++ file.
mend-language = The name must end in .py, .js, .java or .cpp. For any other language, use --command: docs/check.md has a wrapper to copy.
no-solution = This file does not define `solution`.
solution-nested = `solution` must be defined at the top level of the file, and not inside a class, a function or an `if`.
unknown-signature = `solution` takes { $count } parameters, which fits none of the puzzles.
parameter-missing = This looks like { $puzzle }, whose judge calls { $wanted }, but `{ $missing }` is missing from the parameters.
parameter-count = This looks like { $puzzle }, whose judge calls { $wanted }, but this `solution` takes { $count } { $count ->
        [one] parameter
       *[other] parameters
    }.
mend-signature = Define solution(places), solution(m, n, board) or solution(n, build_frame), as on the judge.
does-not-compile = This file does not compile:
does-not-load = This file fails while it loads, before `solution` is called: { $message }
module-missing = This file needs a module that is not installed: { $message }
loading-cut-off = This file never finishes loading, so `solution` could not be called.
no-toolchain = `{ $tool }` is not installed, or not on the PATH.
tool-cut-off = `{ $tool }` was cut off { $why }, so it is not known whether this file compiles.
tool-too-slow = after { $secs } s
tool-killed = by the system
tool-too-large = for using more than { $limit } MiB of memory
tool-too-wordy = for printing more than { $limit } MiB
mend-python = Install Python 3.7 or later.
mend-node = Install Node.js 14 or later.
mend-java = Install a JDK, which has both java and javac.
mend-cpp = Install g++ or clang++: MinGW-w64 on Windows, or `xcode-select --install` on macOS.
cannot-start = `{ $program }` cannot be started: { $why }
bad-command = --command is empty, or has a quote that is never closed.
command-needs-puzzle = --command needs --puzzle, to say which cases to send.

check-preparing = Preparing
check-trying = Trying cases
check-shrinking = Found a failure, shrinking it
check-watching = Waiting for the next save. Ctrl-C stops.
check-saved = Saved the counterexample as { $path }.
check-hint = Add --open to watch your code on it, or --save FILE to keep it.
check-pass =
    ✓ { $puzzle }: no failure in { $cases } cases.
    Tried { $official } official, { $systematic } systematic, { $random } random (seed { $seed }) and { $edge } edge or large cases.
    That is evidence, not proof. Another --seed or more --cases tries others.
check-pass-own = Your own cases ({ $own }) were among them.
own-unreadable = Not every case here can be read, so nothing was checked.
own-left-out = { $count ->
        [one] One case here is
       *[other] { $count } cases here are
    } not tried: only cases of { $puzzle } under the judge's rules are.
own-elsewhere = This holds no case of { $puzzle } under the judge's rules.
check-wrong = wrong answer on case { $number }.
check-crash = crash on case { $number }.
check-timeout = no answer on case { $number }.
check-stale = right alone, wrong after another call: reset your globals.
check-smallest = Shrunk, it is:
check-not-smallest = Shrinking ran out of time, so a smaller case may fail too:
check-answer = Answer             { $answer }
check-got = Your code returns  { $answer }
check-crashed = It stopped with: { $message }
check-reads-input = It reads from standard input. The judge passes everything to `solution` as arguments.
check-memory = It was cut off after using more than { $limit } MiB of memory.
check-output = It printed more than { $printed } MiB of output, which suggests a print in an endless loop.
check-slow = It was cut off after { $secs } s.
check-hang-line = It was still in line { $line }:
check-hang-lines = It was still in lines { $first } to { $last }:
check-index = An index is out of range.
check-index-unnoticed = The judge may not notice, since C++ then uses whatever lies there.
check-prints = The last that it printed on this case:
check-unshrunk = It is:
check-unsteady = The same input gives different answers: a repeat returned { $answer }. Look for randomness, the order of a set, or a value that is never set.
check-unsteady-crash = The same input gives different answers: a repeat crashed. Look for randomness, the order of a set, or a value that is never set.
check-likely = Likely cause: { $cause }
check-decided = Where your code decided this. The bug itself may be elsewhere:
check-decision = Step { $step } of the replay: { $why }.
newer-python = Line { $line } uses `{ $what }`, which needs Python { $since }. Students report that the judge runs 3.8, so it may be refused there.
newer-cpp = Your code compiles only as C++20. Students report that the judge uses C++17, so it may be refused there.
check-after = { $calls ->
        [one] It fails after this call, in the same process:
       *[other] It fails after { $calls } earlier calls in the same process, the last of them:
    }
check-paste = To paste into the judge's test form:
card-all-hold = All { $count } rules hold on their smallest cases.
card-heading = Rule by rule, the most basic first:
card-only-answer = Your code returns { $answer } whatever the input.
card-holding = ✓ Right: { $rules }
card-same-case = The counterexample above shows this.
card-broken = ✗ Wrong: { $rule }
card-further = ✗ Also wrong: { $rules }
card-untried = Not tried until those are mended: { $rules }
card-mended = Mended since the last check: { $rules }
card-newly-broken = Broken since the last check: { $rules }
card-case = Rule: { $rule }
card-fresh-start = each call starts afresh
card-in-time = an answer in time, on larger cases too
card-rules-together = all the rules together, on other cases
missed-dependant = Here, removing a { $removed ->
        [0] pillar
       *[other] beam
    } at (x, y) does not check the { $missed ->
        [0] pillar
       *[other] beam
    } at { $at }.
sketch-command = { $installs ->
        [0] remove
       *[other] place
    } { $part }{ $done ->
        [0] {" "}(refused)
       *[other] {""}
    }
dispute-kind = { Your-code } returns { $yours }, where the judge expects { $right }.
dispute-unconverted-python = { Your-code } returns a { $kind } object, which the judge cannot compare. For a list, put list(…) round it; for a string, "".join(…).
dispute-unconverted-javascript = { Your-code } returns a { $kind }, where the judge expects a plain array or string. […x] turns a collection into an array.
kind-nothing = nothing
kind-truth = true or false
kind-number = a number
kind-text = a string
kind-list = a list
kind-object = an object
