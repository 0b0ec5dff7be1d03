shisen-title = 사천성
shisen-work = 읽은 칸
rule-turns = 최대 { $turns }회 꺾기
strategy-routes = 경로 하나씩 확인
shisen-about-routes = 두 타일을 이을 수 있는 경로를 나열하고 하나씩 따라가 봅니다.
shisen-about-bfs = 한 타일에서 꺾은 횟수를 세며 퍼져 나가 짝을 찾습니다.
code-start-again = letters[0]부터 다시 시작
code-nothing-removed = if 제거한 타일이 없음:

shisen-letters-left = 남은 글자
shisen-start = 타일은 { $pairs }쌍입니다. 제거할 수 있는 타일 중 알파벳순으로 가장 앞선 것부터 제거합니다. 경로는 { $turns ->
        [1] 한 번
       *[other] 두 번
    }까지 꺾을 수 있습니다.
shisen-try = { $t } 차례입니다. { JOSA($from, "과", "와") } { JOSA($to, "을", "를") } 이을 수 있을까요?
shisen-try-again = 남은 타일 중 가장 앞선 글자부터 다시 봅니다. { JOSA($t, "은", "는") } { JOSA($from, "과", "와") } { $to }에 있습니다.
shisen-up = 위
shisen-left = 왼쪽
shisen-right = 오른쪽
shisen-down = 아래
shisen-line = 직선 경로
shisen-path = { $runs } 경로
shisen-wall = 막힌 칸
shisen-blocked = { $route }는 { $at }의 { $blocker } 때문에 지나갈 수 없습니다.
shisen-stays = { JOSA($t, "은", "는") } 아직 제거할 수 없습니다.
shisen-touching = 두 { $t } 타일은 맞닿아 있어 바로 이어집니다.
shisen-clear = { $route }에 장애물이 없어 두 { $t } 타일이 이어집니다.
shisen-clear-outside = { $route }가 판 바깥으로 돌아 두 { $t } 타일을 잇습니다.
shisen-spread = 거리 { $distance }에서 큐에 상태(칸·방향·꺾은 횟수)가 { $count }개 남았습니다. 원 안의 수는 꺾은 횟수입니다.
shisen-states = 상태 { $states }개
shisen-exhausted = 큐가 비어 더 나아갈 곳이 없습니다.
shisen-match = { JOSA($t, "은", "는") } { $turns ->
        [0] 꺾지 않고
        [1] 한 번 꺾어
       *[other] 두 번 꺾어
    } 이어지므로, 판에서 제거하고 답에 덧붙입니다.
shisen-stretch-search = 알파벳순으로 살펴보며 제거할 수 있는 첫 타일을 찾습니다.
shisen-stretch = { $count ->
        [1] 이어서 { JOSA($letters, "을", "를") } 제거합니다.
       *[other] { $letters } 순서로 제거합니다.
    }
shisen-answer = 타일을 모두 제거했습니다. 정답은 { $answer }입니다.
shisen-blocks = { JOSA($t, "은", "는") } { $blocker } 때문에
shisen-more = 그 밖의 { $count }쌍도
shisen-impossible = { $blocks } 이을 수 없어 정답은 IMPOSSIBLE입니다.
shisen-two-would-clear = 두 번 꺾을 수 있다면 모두 제거됩니다.

dispute-letter = { $position ->
        [1] 첫 번째로
        [2] 두 번째로
        [3] 세 번째로
        [4] 네 번째로
        [5] 다섯 번째로
       *[other] { $position }번째로
    } 제거할 타일은 { $right }인데, { your-code }는 { JOSA($yours, "을", "를") } 제거했습니다.
dispute-order-short = { your-code }는 { JOSA($right, "을", "를") } 제거하기 전에 멈췄습니다.
dispute-order-long = 타일을 모두 제거한 뒤에도 { your-code }의 결과가 이어집니다.
dispute-clearable = 모두 제거할 수 있는 판인데, { your-code }는 IMPOSSIBLE을 반환했습니다.
dispute-impossible = 정답은 IMPOSSIBLE인데, { your-code }는 { JOSA($got, "을", "를") } 반환했습니다.
misshapen-order = { your-code }가 반환한 문자열은 대문자의 나열도 IMPOSSIBLE도 아닙니다.
does-give-up = { $order } 순서로 모두 제거할 수 있는데도 내 코드는 IMPOSSIBLE을 반환합니다.
does-take-absent = { $number }번 차례: 내 코드는 판에 없는 { JOSA($letter, "을", "를") } 제거합니다.
does-take-blocked = { $number }번 차례: 내 코드는 { JOSA($letter, "을", "를") } 제거하지만, 한 번까지 꺾어서는 아직 이을 수 없습니다.
does-take-later = { $number }번 차례: 내 코드는 { JOSA($letter, "을", "를") } 제거하지만, 알파벳순으로 앞선 { $right }도 제거할 수 있습니다.
does-stop = { $number }번 차례: 내 코드는 { JOSA($letter, "을", "를") } 제거할 수 있는데도 멈춥니다.
does-stop-stuck = 타일이 남으면 IMPOSSIBLE이어야 하는데, 그때까지 제거한 순서를 반환합니다.
contrast-order = 이 순서로 모두 제거됩니다.
contrast-stuck = 여기서 더 제거할 수 없습니다. { $t }의 경로는 모두 막혀 있습니다.
contrast-gives-up = 모두 제거할 수 있는 판을 포기했습니다.
contrast-no-such-tile = { your-code }는 여기서 { JOSA($t, "을", "를") } 제거하지만, 판에는 { JOSA($t, "이", "가") } 없습니다.
contrast-illegal = { your-code }는 { $number ->
        [1] { JOSA($t, "을", "를") } 먼저
       *[other] 여기서 { JOSA($t, "을", "를") }
    } 제거하지만, 아직 두 { JOSA($t, "을", "를") } 이을 수 없습니다.
contrast-later-order = 규칙에는 맞지만, { $yours }보다 { JOSA($right, "을", "를") } 먼저 제거할 수 있습니다.
contrast-left-over = 이 타일들을 남긴 채 끝났습니다.

## The rules

shisen-task = 같은 글자의 두 타일을 빈칸으로 이을 수 있으면 제거합니다. 모두 제거하는 순서 중 알파벳순으로 가장 앞선 것을, 없으면 IMPOSSIBLE을 반환합니다.
rule-judges = 이을 수 있음: 한 번까지 꺾기
rule-straight = 직선
rule-one-turn = 한 번 꺾기
rule-other-turn = 반대쪽으로 한 번 꺾기
rule-no-turn-or-one = 직선이나 한 번 꺾기
rule-forbidden = 이을 수 없음
rule-in-the-way = 다른 타일이나 막힌 칸 지나기
rule-classic = 두 번 꺾기를 켰을 때 (채점에서는 안 됨)
rule-z = 두 번 꺾기
rule-outside = 판 바깥으로 돌기
rule-three-turns = 세 번 꺾기
shisen-notation = 판의 표기
square-tile = 타일
square-empty = 빈칸
square-wall = 막힌 칸
spot-tile-gone = { $at }: { JOSA($t, "을", "를") } 제거하고 남은 빈칸
legend-turns = 꺾은 횟수
shisen-remark-title = 바로 제거해도 되는 이유
shisen-remark = 타일을 제거하면 빈칸이 늘 뿐, 다른 경로가 막히지는 않습니다. 그래서 제거할 수 있는 가장 앞선 글자부터 제거하면 되고, 되돌릴 일이 없습니다.

## The quiz

quiz-pair = { $turns ->
        [1] 한 번
       *[other] 두 번
    }까지 꺾어 이을 수 있는 타일 중 알파벳순으로 가장 앞선 것은 무엇일까요?
quiz-pair-stuck = 제거할 타일이 없습니다
quiz-pair-goes = 타일 고르기
quiz-pair-pick = 다음에 제거할 두 타일 중 하나를 고르세요.
quiz-first-to-go = 제거할 수 있는 가장 앞선 글자는 { $t }입니다.
quiz-all-blocked = 남은 타일은 모두 막혀 있습니다.
quiz-not-first = { $t }보다 앞선 글자가 있습니다.
quiz-pair-blocked = { $t }의 경로는 모두 막혀 있습니다.

## The rule card

card-adjacent = 붙어 있는 타일
card-straight = 직선
card-wall-blocks-a-line = 직선을 막는 칸
card-l-right-then-down = 오른쪽, 아래로 꺾기
card-l-down-then-right = 아래, 오른쪽으로 꺾기
card-l-left-then-down = 왼쪽, 아래로 꺾기
card-l-down-then-left = 아래, 왼쪽으로 꺾기
card-two-ways-to-a-cell = 두 방향에서 닿을 수 있는 칸
card-blocked-corner-or-leg = 꺾이는 칸이나 도중이 막힌 경로
card-no-second-turn = 두 번 꺾기 금지
card-tile-blocks = 길을 막는 다른 타일
card-removal-opens-a-way = 제거하면 열리는 길
card-alphabetical-order = 알파벳 순서
card-restart-after-a-removal = 제거할 때마다 A부터 다시 보기
card-stuck-midway = 도중에 막히는 판
