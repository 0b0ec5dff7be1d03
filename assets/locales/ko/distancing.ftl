distancing-title = 거리두기
distancing-work = 확인한 칸과 쌍
distancing-chapter = 대기실 { $room }
distancing-equal-rooms = 똑같은 대기실 { $rooms } 중 하나
distancing-distance = 거리
strategy-probe = 주변 탐색
strategy-bfs = 너비 우선 탐색
strategy-pairs = 모든 쌍 비교
distancing-about-probe = 응시자마다 상하좌우 한 칸을 보고, 빈 테이블이면 한 칸 더 봅니다.
distancing-about-bfs = 응시자마다 큐로 두 칸까지 퍼져 나가며, 같은 칸은 한 번만 봅니다.
distancing-about-pairs = 두 사람씩 모두 거리를 재고, 거리가 2이면 사이 칸을 봅니다.
seat-person = 응시자
seat-table = 빈 테이블
seat-partition = 파티션
distancing-sum = ↕{ $rows } + ↔{ $cols } = { $sum }: 너무 가까움
legend-shielded = 가려진 칸
legend-queued = 큐에서의 순서
code-is-person = if { $cell }가 응시자: fail(room)
code-is-partition = if a가 파티션: continue
code-is-near-table = if b가 빈칸 and a == p: push(b)

distancing-start = 대기실 { $rooms }개를 확인합니다. 파티션으로 막혀 있지 않다면 맨해튼 거리 2 이하로 앉을 수 없습니다.
distancing-room = { $room }번 대기실에는 { $people ->
        [0] 응시자가 없습니다.
       *[other] 응시자가 { $people }명 있습니다.
    }
distancing-person = { $p }에 앉은 응시자의 주변을 살펴봅니다.
distancing-seed = { $p }의 응시자를 큐에 넣고 시작합니다.
distancing-dequeue = 큐에서 { JOSA($at, "을", "를") } 꺼내 주변을 살펴봅니다.
distancing-enqueue = { JOSA($at, "은", "는") } 거리 1의 빈 테이블이므로 큐에 넣습니다.
distancing-table = { JOSA($at, "은", "는") } 빈 테이블이므로 한 칸 더 나아갑니다.
distancing-partition = { JOSA($at, "은", "는") } 파티션이므로 이쪽은 막혀 있습니다.
distancing-far-partition = 빈 테이블 { $via } 너머의 { JOSA($at, "은", "는") } 파티션입니다.
distancing-far-table = { $at }에는 아무도 없고, 거리 2보다 멀리는 보지 않습니다.
distancing-adjacent = { $p } 바로 옆 { $at }에 응시자가 있습니다.
distancing-two-apart = { JOSA($p, "과", "와") } { JOSA($at, "은", "는") } 거리가 2인데, 사이에 빈 테이블이 있습니다.
distancing-pair-far = { JOSA($p, "과", "와") } { JOSA($q, "은", "는") } 거리가 { JOSA($distance, "이라", "라") } 충분히 멉니다.
distancing-pair-near = { JOSA($p, "과", "와") } { JOSA($q, "은", "는") } 거리가 2이므로 사이 칸을 확인합니다.
distancing-pair-half-parted = { $at }의 파티션이 한쪽 길을 막지만, 길이 하나 더 있습니다.
distancing-pair-parted = { $at }에 파티션이 있어 두 사람 사이의 길이 모두 막혔습니다.
distancing-pair-open = { $at }에 파티션이 없어 { JOSA($p, "과", "와") } { $q } 사이가 막혀 있지 않습니다.
distancing-fails = { $room }번 대기실은 거리두기 위반입니다.
distancing-passes = 너무 가까이 앉은 응시자가 없습니다. { $room }번 대기실은 통과입니다.
distancing-stretch-within = { $room }번 대기실의 응시자를 같은 방법으로 차례차례 확인합니다.
distancing-stretch = { $first }번부터 { $last }번 대기실 중 { $passed }곳이 통과합니다.
distancing-answer = 대기실 { $rooms }개 중 { $passed }개가 거리두기를 지켰습니다.

dispute-room-keeps = { $room }번 대기실은 거리두기를 지키는데, { your-code }는 0을 반환했습니다.
dispute-room-breaks = { $room }번 대기실은 거리두기 위반인데, { your-code }는 1을 반환했습니다.
misshapen-length = 대기실은 { $rooms }개인데, { your-code }는 값을 { $entries }개 반환했습니다.
misshapen-verdict = 대기실마다 숫자 1이나 0을 반환해야 하는데, { your-code }의 결과에 다른 값이 있습니다: { $entry }
does-fail-far = { $room }번 대기실: 거리가 2 이하인 두 사람이 없는데도 위반으로 판정합니다.
does-fail-parted = { $room }번 대기실: 가까운 사람들 사이가 모두 파티션으로 막혀 있는데도 위반으로 판정합니다.
does-pass-neighbours = { $room }번 대기실: { JOSA($a, "과", "와") } { JOSA($b, "이", "가") } 바로 옆에 앉아 있는데도 통과시킵니다.
does-pass-in-line = { $room }번 대기실: 두 칸 떨어진 { JOSA($a, "과", "와") } { $b } 사이에 파티션이 없는데도 통과시킵니다.
does-pass-diagonal = { $room }번 대기실: 대각선에 앉은 { JOSA($a, "과", "와") } { $b } 사이에 뚫린 길이 있는데도 통과시킵니다.
contrast-too-close = { $room }번 대기실은 0입니다. { JOSA($p, "과", "와") } { JOSA($q, "이", "가") } 너무 가깝습니다.
contrast-missed-pair = { $room }번 대기실을 1로 판정했습니다. 이 두 사람을 놓쳤습니다.
contrast-all-apart = { $room }번 대기실은 1입니다. 거리 2 이하로 앉은 응시자가 없습니다.
contrast-all-parted = { $room }번 대기실은 1입니다. 가까운 응시자 사이는 모두 파티션으로 막혀 있습니다.
contrast-false-alarm = 너무 가까운 응시자가 없는데 { $room }번 대기실을 0으로 판정했습니다.

## The rules

distancing-task = 맨해튼 거리 2 이하로 앉은 응시자가 없거나, 그 사이가 파티션으로 막혀 있으면 거리두기를 지킨 것입니다. 대기실마다 지켰으면 1, 아니면 0을 반환합니다.
rule-too-close = 거리두기 위반
rule-side-by-side = 바로 옆자리
rule-table-between = 사이에 빈 테이블
rule-one-corner = 한쪽 길이 열림
rule-allowed = 거리두기를 지킴
rule-far-enough = 거리 3 이상
rule-partition-between = 사이에 파티션
rule-both-corners = 양쪽 길이 모두 막힘
distancing-notation = 대기실의 표기
distancing-remark-title = 맨해튼 거리
distancing-remark = 행의 차이와 열의 차이를 더한 값입니다. 자리는 (행, 열)로 쓰고, 왼쪽 위가 (0, 0)입니다.

## The quiz

quiz-room = { $room }번 대기실은 거리두기를 지키고 있을까요?
quiz-room-passes = 지킵니다
quiz-room-fails = 위반입니다
quiz-room-pick = 너무 가까이 앉은 두 사람을 고르세요.
quiz-too-close = { JOSA($p, "과", "와") } { JOSA($q, "이", "가") } 너무 가깝습니다.
quiz-parted = { JOSA($p, "과", "와") } { JOSA($q, "은", "는") } 거리가 2이지만 파티션으로 막혀 있습니다.
quiz-nobody-close = 너무 가까이 앉은 응시자가 없습니다.

## The rule card

card-nobody-near = 가까운 사람이 없을 때
card-neighbours = 바로 옆자리
card-two-apart-open = 빈 테이블을 사이에 둔 두 칸
card-two-apart-partition = 파티션을 사이에 둔 두 칸
card-diagonal-open = 뚫린 대각선
card-diagonal-one-partition = 파티션이 하나인 대각선
card-diagonal-two-partitions = 파티션이 둘인 대각선
card-three-apart = 세 칸 거리
card-at-the-edges = 가장자리와 모서리
card-no-wrap-around = 마주 보는 두 가장자리
card-a-violation-stays = 위반이 하나라도 있을 때
card-third-person-nearby = 근처에 다른 사람이 있을 때
card-rooms-are-separate = 대기실마다 따로 판정
