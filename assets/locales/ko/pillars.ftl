pillars-title = 기둥과 보
pillars-work = 다시 확인한 구조물
strategy-local = 주변만 확인
strategy-rescan = 전체 확인
pillars-about-local = 삭제한 뒤 영향을 받을 수 있는 구조물만 다시 확인합니다.
pillars-about-rescan = 삭제한 뒤 남은 구조물을 모두 다시 확인합니다.
code-stands-unsupported = if q가 있음 and not supported(q):

place-upright = 기둥 ({ $x }, { $y })
place-flat = 보 ({ $x }, { $y })
place-point = 좌표 ({ $x }, { $y })
legend-pillar = 기둥 (종류 0)
legend-beam = 보 (종류 1)
legend-commanded = 이번 작업의 대상
spot-part = { $part }: { JOSA($support, "이", "가") } 받쳐 줍니다
spot-floating-part = { $part }: 받쳐 줄 것이 없습니다
spot-no-part = { JOSA($part, "이", "가") } 놓일 자리
spot-command = { $number }번 작업: { $part } { $installs ->
        [0] 삭제
       *[other] 설치
    }
pillars-floor = 바닥
pillars-both-beams = 양쪽 끝의 보
pillars-tally = 기둥 { $pillars }개, 보 { $beams }개

pillars-start = { $size } × { $size } 벽면에서 작업 { $commands }개를 수행합니다. 작업 결과가 규칙에 맞지 않으면 그 작업은 무시됩니다.
pillars-arrive = { $number }번 작업은 { $part } 설치입니다. 받쳐 줄 것이 있을까요?
pillars-support-found = { JOSA($support, "이", "가") } { JOSA($part, "을", "를") } 받쳐 줍니다.
pillars-none-below = 바로 아래에 { JOSA($needed, "이", "가") } 없습니다.
pillars-none-on-left = 왼쪽에서 이어지는 { JOSA($needed, "이", "가") } 없습니다.
pillars-none-on-right = 오른쪽으로 뻗는 { JOSA($needed, "이", "가") } 없습니다.
pillars-none-under-left = 왼쪽 끝 아래에 { JOSA($needed, "이", "가") } 없습니다.
pillars-none-under-right = 오른쪽 끝 아래에 { JOSA($needed, "이", "가") } 없습니다.
pillars-one-beam = 한쪽 끝만 보와 연결되어 있습니다. 양쪽 끝이 모두 연결되어야 합니다.
pillars-no-beams = 어느 쪽 끝도 보와 연결되어 있지 않습니다.
pillars-place = { JOSA($support, "이", "가") } 받쳐 주므로 { JOSA($part, "을", "를") } 설치합니다.
pillars-refuse = { JOSA($part, "을", "를") } 받쳐 줄 기둥이나 보가 없어 이 작업은 무시합니다.
pillars-lift = { $number }번 작업은 { $part } 삭제입니다. 영향을 받을 수 있는 { $count }곳을 확인합니다.
pillars-lift-rescan = { $number }번 작업은 { $part } 삭제입니다. { $count ->
        [0] 확인할 구조물이 남아 있지 않습니다.
       *[other] 남은 구조물 { $count }개를 모두 확인합니다.
    }
pillars-absent = { JOSA($part, "은", "는") } 없으므로 넘어갑니다.
pillars-absent-off-wall = 그쪽은 벽면의 끝이라 확인할 것이 없습니다.
pillars-none-off-wall = { $left ->
        [0] 오른쪽
       *[other] 왼쪽
    }은 벽면의 끝이라 보가 없습니다.
pillars-beyond-edge = 벽면 밖
pillars-still-held = { JOSA($part, "은", "는") } { JOSA($support, "이", "가") } 여전히 받쳐 줍니다.
pillars-pillar-falls = { JOSA($part, "이", "가") } 없으면 { JOSA($q, "을", "를") } 받쳐 줄 기둥이나 보가 없습니다.
pillars-beam-falls = { JOSA($part, "이", "가") } 없으면 { JOSA($q, "은", "는") } 아래에 기둥이 없고, { $beams ->
        [0] 연결된 보도 없습니다.
       *[other] 한쪽 끝만 보와 연결됩니다.
    }
pillars-remove = 무너지는 것이 없으므로 { JOSA($part, "을", "를") } 삭제합니다.
pillars-restore = { JOSA($part, "을", "를") } 삭제하면 { JOSA($q, "이", "가") } 무너지므로 이 작업은 무시합니다.
pillars-would-fall = 구조물 { $count }개가 무너집니다
pillars-stretch-removal = { $number }번 작업은 { $part } 삭제입니다. 다른 구조물이 버티는지 확인합니다.
pillars-stretch = { $first }번부터 { $last }번 작업{ $ignored ->
        [0] 은 모두 수행됩니다.
       *[other] {" "}중 { $ignored }개가 무시됩니다.
    }
pillars-ignore = { $why } { $number }번 작업은 무시합니다.
pillars-off-the-wall = { JOSA($part, "이", "가") } 벽면을 벗어나므로
pillars-beam-on-floor = { JOSA($part, "이", "가") } 바닥에 놓이므로
pillars-already-there = { JOSA($part, "이", "가") } 이미 있으므로
pillars-nothing-there = 삭제할 { JOSA($part, "이", "가") } 없으므로
pillars-answer = 남은 { $parts }를 x, y, 종류 순으로 정렬한 것이 정답입니다.

pillars-standing = 남은 구조물
pillars-row-stands = 설치 여부
pillars-row-floor = 바닥 위
pillars-row-below = 아래 기둥
pillars-row-on-left = 왼쪽 보
pillars-row-on-right = 오른쪽 보
pillars-row-under-left = 왼쪽 끝 아래 기둥
pillars-row-under-right = 오른쪽 끝 아래 기둥
pillars-row-both = 양쪽 끝의 보
pillars-left-only = 왼쪽만
pillars-right-only = 오른쪽만

flaw-off-the-wall = 벽면을 벗어남
flaw-beam-on-floor = 바닥에 놓인 보
flaw-already-there = 이미 있음
flaw-nothing-there = 삭제할 것이 없음

dispute-part-missing = 끝까지 남는 { JOSA($part, "이", "가") } { your-code }의 결과에는 없습니다.
dispute-part-extra = 없어야 할 { JOSA($part, "이", "가") } { your-code }의 결과에는 있습니다.
dispute-part-order = 구조물은 같지만 순서가 다릅니다. x, y, 종류 순으로 정렬해야 합니다.
dispute-part-repeated = { your-code }의 결과에 { JOSA($part, "이", "가") } 두 번 이상 나옵니다.
misshapen-parts = { your-code }의 결과에 [x, y, a] 꼴(a는 0이나 1)이 아닌 항목이 있습니다.
does-at-command = { $number }번 작업, { $part } { $installs ->
        [0] 삭제
       *[other] 설치
    }: { $deed }
does-refuse = { JOSA($support, "이", "가") } 받쳐 주는데도 결과에서 빠집니다.
does-accept = 받쳐 주는 것이 없는데도 결과에 들어 있습니다.
does-let-go = { JOSA($part, "을", "를") } 받치고 있는데도 결과에서 빠집니다.
does-keep = 없어도 나머지가 모두 서 있는데 결과에 남아 있습니다.
does-lose = 서 있어야 할 { JOSA($part, "이", "가") } 결과에서 빠집니다.
does-gain = 없어야 할 { JOSA($part, "이", "가") } 결과에 들어 있습니다.
contrast-all-held = 끝까지 남는 구조물입니다.
contrast-part-missing = { JOSA($part, "이", "가") } 빠졌습니다.
contrast-part-extra = { JOSA($part, "이", "가") } 더 있습니다.
contrast-part-twice = { JOSA($part, "이", "가") } 두 번 나옵니다.
contrast-part-order = { JOSA($second, "이", "가") } { $first }보다 먼저 나옵니다.
contrast-floating = { JOSA($part, "은", "는") } 받쳐 줄 것이 없습니다.
legend-floating = 받침 없음
legend-missing = 빠진 구조물
legend-extra = 없어야 할 구조물

## The rules

pillars-task = 기둥과 보를 순서대로 설치하거나 삭제합니다. 작업 결과가 규칙에 맞지 않으면 그 작업은 무시됩니다. 끝까지 남은 구조물을 반환합니다.
rule-pillar-stands = 기둥을 세울 수 있는 곳
rule-on-floor = 바닥 위
rule-on-pillar = 다른 기둥 위
rule-on-beam = 보의 한쪽 끝 위
rule-beam-stands = 보를 놓을 수 있는 곳
rule-on-either-end = 한쪽 끝이 기둥 위
rule-between-beams = 양쪽 끝이 보와 연결
rule-one-beam = 한쪽만 연결되면 안 됨
rule-removal = 점선 구조물을 삭제하면
rule-removal-done = 나머지가 버티면 삭제
rule-removal-ignored = 보가 무너지면 무시
pillars-answer-title = 반환할 값
pillars-answer-format = 남은 구조물을 [x, y, a]로 적고 x, y 순으로 정렬합니다. 같으면 기둥이 먼저입니다.
pillars-notation = 작업의 표기: [x, y, a, b]
notation-x = 가로 좌표
notation-y = 세로 좌표
notation-a = 0 기둥, 1 보
notation-b = 1 설치, 0 삭제
pillars-remark-title = 예를 들어
pillars-remark = (2, 1)에서 오른쪽으로 놓인 보를 삭제합니다.

## The quiz

quiz-command = { $number }번 작업은 { $part } { $installs ->
        [0] 삭제
       *[other] 설치
    }입니다. 이 작업은 수행될까요?
quiz-command-done = 수행됩니다
quiz-command-ignored = 무시됩니다
quiz-command-pick = { JOSA($part, "이", "가") } 없으면 무너지는 구조물을 고르세요.
quiz-still-held = { JOSA($part, "은", "는") } { JOSA($support, "이", "가") } 여전히 받쳐 줍니다.
quiz-would-fall = { JOSA($part, "이", "가") } 없으면 { JOSA($q, "이", "가") } 무너집니다.

## The rule card

card-pillar-on-floor-or-pillar = 바닥이나 기둥 위의 기둥
card-beam-on-a-pillar = 기둥 위의 보
card-pillar-on-a-beam-end = 보 끝 위의 기둥
card-beam-between-beams = 보 사이의 보
card-floating-part-refused = 공중에 뜬 구조물 무시
card-free-part-removed = 없어도 되는 구조물 삭제
card-needed-pillar-stays = 필요한 기둥 유지
card-needed-beam-stays = 필요한 보 유지
card-removal-with-other-support = 다른 받침이 있을 때의 삭제
card-every-dependant-counts = 받치고 있는 구조물 모두 확인
card-removed-or-refused-part-is-gone = 삭제했거나 무시한 구조물
card-left-edge = 왼쪽 끝
card-right-edge = 오른쪽 끝
card-top-edge = 맨 위
card-two-digit-coordinates = 10 이상의 좌표
card-sort-order = 정렬 순서
