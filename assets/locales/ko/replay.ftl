
## The steps of a student's own program

strategy-yours = { your-code }
about-yours = 내가 짠 프로그램을 한 줄씩, 읽고 쓰는 칸과 함께 봅니다.
strategy-own = 내 코드
strategy-model = 모범 코드
about-model = 내 코드와 한 줄씩 견주어 볼 수 있는 평범한 풀이입니다.
model-has-one-turn = 모범 코드는 채점 규칙대로 한 번만 꺾습니다.
take-one-program = 녹화 하나에는 프로그램을 하나만 담을 수 있어 여기서 마칩니다.
replay-work = 읽고 쓴 칸
replay-opening = { your-code }를 실행한 과정입니다. 실제로 실행된 순서대로 보여 줍니다.
replay-line = { $line }번 줄을 실행합니다.
replay-line-with = { $line }번 줄을 실행합니다. 지금 { $changes }입니다.
replay-break = { $line }번 줄에서 반복문을 빠져나갑니다. 남은 반복은 건너뜁니다.
replay-read = { $line }번 줄에서 { JOSA($target, "을", "를") } 읽습니다. 값은 { $value }입니다.
replay-read-written = { $line }번 줄에서 { JOSA($target, "을", "를") } 읽습니다. 값은 { $step }단계에서 쓴 { $value }입니다.
replay-write = { $line }번 줄에서 { $target }에 값을 씁니다. 이제 { $value }입니다.
replay-touch-off = { $line }번 줄에서 판 밖인 { $target }에 { $writes ->
        [0] 접근합니다
       *[other] 값을 씁니다
    }.
replay-touch-nothing = { $line }번 줄에서 배열에 값이 없는 { $target }에 { $writes ->
        [0] 접근합니다
       *[other] 값을 씁니다
    }.
replay-off-board = 판 밖의 칸입니다.
replay-wraps = 판 밖이지만, 파이썬은 음수 인덱스를 끝에서부터 세므로 { JOSA($cell, "을", "를") } 가리킵니다.
replay-is-cell = 판에서는 { $cell }입니다.
replay-is-part = 벽에서는 { $place }입니다.
replay-adds = { $line }번 줄에서 { $target }에 { JOSA($items, "을", "를") } 넣습니다.
replay-takes = { $line }번 줄에서 { $target }의 { JOSA($items, "을", "를") } 꺼냅니다.
replay-test = { $line }번 줄의 `{ $test }`: { $result ->
        [0] 거짓
       *[other] 참
    }입니다.
replay-test-because = { $line }번 줄의 `{ $test }`: { $reasons }, 그래서 { $result ->
        [0] 거짓
       *[other] 참
    }입니다.
replay-whole-condition = 조건 전체도 여기서 { $result ->
        [0] 거짓
       *[other] 참
    }으로 정해집니다.
replay-all-tests = 앞의 검사 { $count }개도 마찬가지여서 조건 전체가 { $result ->
        [0] 거짓
       *[other] 참
    }입니다.
replay-negated-condition = 이를 부정하므로 조건 전체는 { $result ->
        [0] 거짓
       *[other] 참
    }입니다.
replay-reason-value = { $name }의 값은 { $value }
replay-reason-written = { $name }의 값은 { $step }단계에서 쓴 { $value }
replay-reason-returned = { $step }단계에서 { $call }의 반환값은 { $value }
replay-reason-added = { JOSA($item, "은", "는") } { $step }단계에서 넣은 값
replay-reason-present = { JOSA($item, "은", "는") } { $name }에 있는 값
replay-reason-alike = { JOSA($item, "은", "는") } { $name }에 든 다른 원소와 같다고 취급되는 값
replay-reason-absent = { JOSA($item, "은", "는") } { $name }에 없는 값
replay-reason-lookalike = { $name }에 든 { JOSA($item, "은", "는") } 모양만 같은 다른 객체
replay-print = { $line }번 줄에서 출력합니다: “{ $text }”
replay-print-somewhere = { your-code }가 출력합니다: “{ $text }”
replay-return = { $line }번 줄에서 { $function } 함수가 끝납니다.
replay-return-value = { $line }번 줄에서 { $function } 함수가 끝납니다. 반환값은 { $value }입니다.
replay-stretch = { your-code }가 { $first }~{ $last }번 줄에서 { $count }단계를 진행합니다.
replay-command-done = { $command }. 결과가 바뀌었고, 정답과 같습니다.
replay-command-ignored = { $command }. 결과는 그대로이고, 정답과 같습니다.
replay-command-differs = { $command }. 구조물이 여전히 정답과 다릅니다.
replay-command-right-again = { $command }. 구조물이 다시 정답과 같아졌습니다.
replay-command-fails = { $command }. 여기까지의 작업을 주면 { your-code }는 결과를 반환하지 못합니다.
replay-right = { your-code }의 결과는 { $answer }이고, 정답과 같습니다.
replay-crash = { your-code }가 { $line }번 줄에서 에러로 멈춥니다.
replay-hang = { your-code }가 끝나지 않고 { $line }번 줄을 실행하고 있습니다.

## Where a program decided, and what it never looked at. None of these claims to be the bug.

replay-mark-flag = { JOSA($a, "과", "와") } { JOSA($b, "이", "가") } 모두 있을 때만 { $flag }에 이 값이 들어갑니다
replay-mark-overwritten = { $flag }의 값을 덮어씁니다
replay-mark-pair = { JOSA($a, "과", "와") } { JOSA($b, "이", "가") } 모두 있어야 실행되는 마지막 조건
replay-mark-pair-true = { JOSA($a, "과", "와") } { JOSA($b, "이", "가") } 모두 있어야 참이 되는 마지막 조건
replay-mark-other = { JOSA($a, "과", "와") } { $b } 중 한쪽이 다른 쪽을 보는 마지막 조건
replay-mark-between = { JOSA($a, "과", "와") } { $b } 사이의 칸을 보는 마지막 조건
replay-mark-search = { $a } 또는 { $b } 때문에 칸을 읽는 마지막 조건
replay-mark-source = 다음 표시의 조건이 읽는 값을 쓴 곳
replay-mark-support = { JOSA($part, "을", "를") } 받치는 것을 읽는 마지막 조건
replay-mark-possible-support = { JOSA($part, "을", "를") } 받칠 수 있는 자리를 읽는 마지막 조건
replay-mark-floating = { $part } 또는 그것을 받칠 자리를 읽는 마지막 조건
replay-mark-neighbour = { $part }의 이웃이나 그 받침을 읽는 마지막 조건
replay-mark-stray = { $part } 작업인데 { JOSA($other, "을", "를") } 바꾸는 문장
replay-mark-before-stray = { JOSA($other, "을", "를") } 바꾸기 전의 마지막 조건
replay-mark-blocked = 두 { $letter } 사이의 칸을 읽는 마지막 조건
replay-mark-route = 두 { JOSA($letter, "을", "를") } 잇는 경로를 읽는 마지막 조건
replay-mark-last-read = 답이 틀어지기 직전에 판을 확인한 조건
replay-mark-before-erasure = 타일을 지우기 직전의 조건
replay-mark-verdict = 결과가 처음 정해진 문장
replay-mark-listing = 구조물 목록을 반환하는 문장
replay-mark-before-verdict = 결과가 정해지기 전의 마지막 조건
replay-mark-last = 멈추기 전의 마지막 조건
replay-mark-last-logged = 기록이 가득 차기 전의 마지막 조건
replay-unread-other = { your-code }는 { $a }에서 { JOSA($b, "을", "를") } 보지 않고, 그 반대도 마찬가지입니다.
replay-unread-support = 이 작업에서 { your-code }는 { JOSA($part, "을", "를") } 받치는 { JOSA($support, "을", "를") } 한 번도 읽지 않습니다.
replay-unread-floating = 이 작업에서 { your-code }는 받침을 잃는 { JOSA($part, "을", "를") } 한 번도 읽지 않습니다.
replay-unread-blocker = 이 차례에 { your-code }는 두 { $letter } 사이의 경로를 막는 { JOSA($cell, "을", "를") } 한 번도 읽지 않습니다.
replay-unread-route = 이 차례에 { your-code }는 두 { JOSA($letter, "을", "를") } 잇는 열린 경로의 칸을 하나도 읽지 않습니다.
replay-unlisted = { your-code }는 { JOSA($part, "을", "를") } 저장하지만, 결과에는 담지 않습니다.
replay-but-scans = 판 전체를 훑을 때만 지나갑니다.

## What a replay cannot show

replay-cut = 여기서 기록이 가득 차, 그 뒤에 실행된 줄은 보여 주지 않습니다.
replay-cut-at = { $step }단계: { $why }
replay-commands-cut = 처음 { $count }개의 작업만 보여 줍니다.
replay-unmapped = 어느 배열이 판인지 확실하지 않아 읽는 칸은 표시하지 않고, 모든 줄을 한 단계씩 보여 줍니다.
replay-untied = 어느 줄이 어느 작업의 것인지 알 수 없어, 코드의 실행 과정을 첫 작업 앞에 모아 보여 줍니다.
replay-no-decisions = 이 코드에서는 조건식과 컬렉션을 추적할 수 없어, 줄과 배열만 보여 줍니다.
replay-differs = 추적용 코드를 넣으면 결과가 달라지므로, 줄 단위 과정 없이 결과만 보여 줍니다.
replay-uncompiled = 추적용 코드를 넣으면 컴파일되지 않으므로, 줄 단위 과정 없이 결과만 보여 줍니다.
replay-no-source = 명령으로 실행한 풀이는 소스를 따라갈 수 없어 결과만 보여 줍니다.

## Naming a program on the command line

yours-needs-solution = `yours`는 내 프로그램이므로 --solution FILE이 필요합니다.
yours-elsewhere = 내 풀이는 { $puzzle } 문제의 것인데, 입력에 그 문제의 케이스가 없습니다.
yours-wrong = { $number }번 케이스: { $why }
film-needs-solution = `yours`를 쓰려면 명령줄에 --solution FILE로 { $puzzle } 풀이를 지정해야 합니다. 스크립트는 스스로 프로그램을 실행하지 않습니다.

## A replay's panels

heading-variables = 변수
heading-printed = 출력
heading-calls = 호출 스택
calls-further = 그 밖에 { $count }개
collection-folded = { $above ->
        [0] { $below }줄 더 있음
       *[other] 위로 { $above }줄, 아래로 { $below }줄 더 있음
    }
caption-link = { $step }단계로
replay-decision = { $line }번 줄: { $why }
legend-trail = 읽었던 칸
legend-left-out = { $name } ({ $count }개 생략)
collection-list = 리스트
collection-tuple = 튜플
collection-set = 집합
collection-queue = 큐
collection-stack = 스택
collection-heap = 힙
collection-map = 맵
collection-whole = { $kind }, 원소 { $size }개
collection-cut = { $kind }, 원소 { $size }개 중 처음 { $shown }개
legend-read = 읽는 칸
legend-written = 쓰는 칸
legend-suspect = 틀리는 곳

## A solution in the window

pasted-code = 붙여 넣은 코드
pasted-name = { $puzzle } · { $language } · { $lines }줄
code-introduction = 프로그래머스에서 풀이 전체를 복사해 여기에 붙여 넣으세요. 간단한 반례를 찾고, 그 반례에서 코드가 실행되는 과정을 한 줄씩 보여 줍니다.
code-paste = 코드 붙여넣기
code-open = 파일 열기
code-drop = 파일을 이 창에 끌어다 놓아도 됩니다
code-hint = 코드는 이 컴퓨터 밖으로 나가지 않고, 동의한 뒤에만 실행됩니다.
code-check-again = 검사하기
code-languages = 이 컴퓨터에서 실행할 수 있는 언어
code-installed = 설치됨
code-searching = 찾는 중…
code-not-on-clipboard = 클립보드에 solution 함수가 없습니다. Python, JavaScript, Java, C++ 코드 전체를 복사하세요.
trust-title = { JOSA($name, "을", "를") } 실행할까요?
trust-warning = 이 프로그램을 실행해 틀리는 케이스를 찾고, 그 과정을 다시 보여 줍니다. 샌드박스가 아니므로 프로그램은 내 권한으로 무엇이든 할 수 있습니다. 믿을 수 있는 코드만 실행하세요.
trust-hint = 이 창을 닫을 때까지, 파일을 저장할 때마다 다시 실행합니다.
trust-run = 실행하고 검사
check-cancelled = 검사를 취소했습니다.
check-pass-briefly = { $puzzle }: 케이스 { $cases }개를 모두 맞혔습니다.
no-solution-yet = 내 코드가 있어야 쓸 수 있습니다. Python, JavaScript, Java, C++ 풀이를 끌어다 놓거나, 열거나, 붙여 넣으세요.
replay-running = 내 코드를 실행하는 중
every-line-on = 이제 모든 줄이 한 단계입니다.
every-line-off = 다시 주요 단계만 보여 줍니다.
line-has-no-step = { $line }번 줄에는 단계가 없습니다. { $key } 키를 누르면 모든 줄을 볼 수 있습니다.
line-never-runs = 이 케이스에는 { $line }번 줄의 단계가 없습니다.
no-cause-here = 이 단계에서 언급하는 앞 단계가 없습니다.
card-hint = 틀린 규칙을 클릭하면 가장 작은 케이스를 볼 수 있습니다. { $key } 키를 누르면 채점표가 다시 열립니다.
card-hint-untried = 틀린 규칙을 클릭하면 반례가 나옵니다. 그것을 고치면 남은 규칙도 확인합니다.
card-hint-save = { $key } 키를 누르면 채점표가 다시 열리고, { $check_key } 키를 누르면 다시 검사합니다.
card-not-tried = 아직 확인 안 함
card-watch-failure = 틀리는 과정 보기
card-watch = 내 코드 보기
card-copy = 반례 복사
button-edit-code = 내 편집기에서 열기
edit-code-opening = 편집기에서 { $path } 파일을 엽니다. 저장할 때마다 다시 검사합니다.
edit-code-no-file = 이 풀이는 명령으로 실행한 것이라 열 소스 파일이 없습니다.
no-editor = 텍스트 편집기를 실행하지 못했습니다.
mend-no-editor = { $path } 파일을 쓰던 편집기로 직접 여세요. 저장할 때마다 다시 검사합니다. 편집기는 환경 변수 VISUAL로 지정할 수 있습니다.
