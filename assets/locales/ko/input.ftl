problem-error = 오류
problem-warning = 경고
problem-help = 도움말
more-warnings = 경고가 너무 많아 이후의 경고는 표시하지 않습니다.

origin-stdin = 표준 입력
origin-clipboard = 붙여 넣은 입력
origin-made = 새 케이스

limit-file = 파일 크기 제한인 { $limit } MiB를 넘습니다.
limit-cases = 케이스 수가 제한인 { $limit }개를 넘습니다.
limit-nesting = 괄호가 제한인 { $limit }겹보다 깊게 중첩되어 있습니다.
limit-number = { JOSA($number, "은", "는") } 정수 크기 제한인 32비트를 넘습니다.
limit-side = 한 변의 길이가 제한인 { $limit }칸을 넘습니다.
limit-cells = 케이스 하나의 크기가 제한인 { $limit }칸을 넘습니다.
limit-repeats = 이 부분을 반복하면 늘어나는 글자 수가 제한인 { $limit }자를 넘습니다.
limit-wall = n이 { $size }입니다. n은 1 이상, 제한인 { $limit } 이하여야 합니다.
limit-commands = 작업 수가 제한인 { $limit }개를 넘습니다.
limit-steps = 풀이 과정이 제한인 { $limit }단계를 넘습니다. 기본 풀이법이나 더 작은 입력을 써 보세요. `gridstep solve`에는 이 제한이 없습니다.

no-such-file = 그런 파일이나 내장 예제가 없습니다.
mend-no-such-file = 경로를 확인하거나 `gridstep examples`로 예제 이름을 살펴보세요.
mend-example-name = 혹시 `{ $name }` 예제를 찾으셨나요?
unreadable = 읽을 수 없습니다: { $why }
empty-folder = 이 폴더에는 퍼즐 파일(.json, .jsonl, .txt, .md, .csv, .tsv, .html, .in)이 없습니다.
no-puzzle = 이 글에서 퍼즐을 찾지 못했습니다.
mend-no-puzzle =
    문제 페이지에 나오는 대로 입력값을 적어 주세요. 예:
    {"[["}"POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"]]
    3, 3, ["DBA", "C*A", "CDB"]
    5, [[1, 0, 0, 1], [1, 1, 1, 1]]

unclosed = 이 목록이 닫히지 않았습니다.
mend-unclosed = 글이 중간에 잘린 것 같습니다. 마지막 괄호까지 다시 복사하거나 빠진 부분을 채워 주세요.
stray-bracket = 짝이 없는 괄호입니다. 앞의 목록이 너무 일찍 닫혔습니다.
mend-brackets = 괄호의 짝이 모두 맞는지 확인해 주세요.
bad-field = `"키": 값` 형태가 아닙니다.
mend-field = 주변의 쉼표, 콜론, 따옴표를 확인해 주세요.
unknown-key = 알 수 없는 키입니다: `{ $key }`
mend-key = 가장 비슷한 키는 `{ $key }`입니다.
repeated-key = `{ $key }` 키가 이 케이스에 이미 있는 값을 다시 지정합니다.
mend-repeated-key = 하나만 남기거나 케이스를 둘로 나눠 주세요.
no-data = 이 케이스에는 `places`, `board`, `build_frame` 중 어느 것도 없습니다.
mend-no-data = 문제에 맞는 키를 추가해 주세요.
broken-row = 표의 이 행에서 읽을 수 있는 목록을 찾지 못했습니다.
mend-broken-row = 위아래 행과 같은 형태로 적거나 이 행을 지워 주세요.
unnamed-case = 이것도 케이스로 보이지만, 이름이 붙은 다른 케이스가 있어 읽지 않았습니다.
mend-unnamed = 함께 읽으려면 앞에 `places =`, `board =`, `build_frame =` 중 하나를 적어 주세요.
part-left-out = 바로 옆 케이스의 일부로 보이지만 읽지 않았습니다.
mend-left-out = 케이스에 속한다면 다른 행이나 작업과 같은 형태로 적어 주세요.
other-puzzle = 이 입력은 { JOSA($asked, "이", "가") } 아니라 { $found } 문제입니다.
mend-other-puzzle = --puzzle 옵션을 빼 주세요.
room-or-board = 거리두기 대기실로도, 사천성 판으로도 읽을 수 있습니다.
mend-room-or-board = --puzzle distancing 또는 --puzzle shisen을 지정하거나, 목록 앞에 `places =` 또는 `board =`를 적어 주세요.
not-a-number = `{ $found }` 부분이 정수가 아닙니다.
mend-number = 5처럼 정수로 적어 주세요.
rule-unused = `turns`와 `outside`는 사천성에만 쓰이므로 무시합니다.
bad-turns = `turns`는 1 또는 2여야 합니다.
mend-turns = 1은 채점 기준, 2는 원래 게임의 규칙입니다.
bad-outside = `outside`는 true 또는 false여야 합니다.
bad-expected = 이 문제의 답이 될 수 없는 형태입니다.
mend-like = 이렇게 적어 주세요: { $example }

no-rows = 한 칸 이상을 담은 행의 목록이어야 합니다.
ragged = { $row }번 행이 { $usual }칸이 아니라 { $found }칸입니다.
mend-ragged = 모든 행의 칸 수를 똑같이 맞춰 주세요.
bad-seat = `{ $found }` 문자는 P, O, X가 아닙니다.
mend-seat = 응시자는 P, 빈 테이블은 O, 파티션은 X로 적어 주세요.
zero-for-o = 이곳을 비롯한 숫자 0을 모두 알파벳 O로 읽었습니다.
one-tall-room = 이 줄들을 { $rows }행짜리 대기실 하나로 읽었습니다.
mend-tall-room = 대기실이 여러 개라면 사이에 빈 줄을 넣어 주세요.
uneven-rooms = 빈 줄 다음인 여기부터 행 수가 다른 새 대기실로 읽었습니다.
mend-uneven-rooms = 앞의 대기실에 이어지는 행이라면 빈 줄을 지워 주세요.
bad-square = `{ $found }` 문자는 알파벳, `.`, `*`가 아닙니다.
mend-square = 타일은 A부터 Z, 빈칸은 `.`, 막힌 칸은 `*`로 적어 주세요.
unpaired = { JOSA($letter, "이", "가") } { $count }번 나옵니다: { $cells }
mend-unpaired = 각 글자는 정확히 두 번 나와야 합니다.
wrong-m = m은 { $stated }인데 판은 { $actual }행입니다. 판을 기준으로 읽습니다.
wrong-n = n은 { $stated }인데 각 행은 { $actual }칸입니다. 판을 기준으로 읽습니다.

no-commands = 작업의 목록이어야 합니다.
command-length = { $number }번 작업의 숫자가 4개가 아니라 { $count }개입니다.
bad-kind = { $number }번 작업의 세 번째 숫자는 0 또는 1이어야 하는데 { $found }입니다.
bad-place = { $number }번 작업의 네 번째 숫자는 0 또는 1이어야 하는데 { $found }입니다.
mend-command = 작업은 [x, y, a, b]입니다. a는 0이 기둥, 1이 보이고, b는 1이 설치, 0이 삭제입니다.
no-size = 벽면의 크기 `n`이 없습니다.
size-assumed = n이 없어 벽면의 크기를 { JOSA($size, "으로", "로") } 가정했습니다.
mend-no-size = 작업 앞에 n을 적어 주세요.
flawed-command = { $number }번({ $why })
flawed-commands = 채점에는 나오지 않는 작업 { $count }개를 무시합니다: { $list }
