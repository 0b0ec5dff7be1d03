film-syntax = TOML 문법에 맞지 않습니다: { $why }
film-newer = 더 새로운 gridstep용 대본입니다. 이 gridstep은 버전 { $version }까지 읽습니다.
film-unknown-key = 여기에는 `{ $key }` 키를 쓸 수 없습니다.
film-key-elsewhere = `{ $kind }` 장면에는 `{ $key }` 키를 쓸 수 없습니다.
film-key-needs = `{ $key }` 키는 `{ $needed }` 키와 함께 써야 하는데, 이 장면에는 없습니다.
film-key-of-film = `{ $key }` 키는 영상 전체에 적용되므로 첫 [[scene]]보다 위에 적어야 합니다.
film-bad-value = `{ $key }`의 값은 { JOSA($wanted, "이어야", "여야") } 합니다.
film-bad-choice = `{ $key }`에 쓸 수 없는 값입니다.
film-no-scenes = 대본에 [[scene]]이 없습니다.
film-empty-scene = 이 장면에는 `title`, `rules`, `code`, `case` 중 어느 것도 없고, 앞 장면에도 케이스가 없습니다.
film-step-outside = `{ $key }` 단계는 이 장면의 범위({ $from }단계부터 { $to }단계)에 없습니다.
film-option-elsewhere = { $puzzle } 문제에는 이런 `{ $key }` 값을 쓸 수 없습니다.
film-speed-and-secs = 한 장면에 `speed`와 `secs`를 함께 쓸 수 없습니다.
film-holds-too-long = 너무 짧습니다. `hold`에 적은 단계에만 { $secs }초가 걸립니다.
film-caption-unseen = “{ $words }” 설명이 { $secs }초만 보입니다.
rules-rushed = 이 규칙들을 보여 주려면 { $secs }초가 필요해서 따라가기 어렵겠습니다.
film-limit-marks = 한 장면에는 표시를 { $marks }개까지, 위치를 모두 합쳐 { $places }개까지 적을 수 있습니다.
film-limit-code = 이 코드까지 넣으면 영상의 코드가 제한인 { $limit } KiB를 넘습니다.
code-empty = 보여 줄 코드가 없습니다.
film-no-file = 그런 파일이 없습니다.
code-not-source = Python, JavaScript, Java, C++ 파일이 아닙니다.
film-file-unreadable = 파일을 읽을 수 없습니다: { $why }
code-no-line = 여기에 { $line }번 줄은 없습니다. { $first }번부터 { $last }번 줄까지 있습니다.
mark-needs-one-shape = 표시마다 `ring`, `path`, `spot` 중 하나만 적어 주세요.
mark-needs-cell = 이 문제에서 위치는 칸이고, [행, 열]로 적습니다.
mark-needs-point = 이 문제에서 위치는 점 [x, y]나 구조물 [x, y, 종류]입니다. 종류는 기둥이 0, 보가 1입니다.
mark-off-board = { $place } 위치는 판 밖입니다. 판의 범위: { $first }부터 { $last }까지
mark-out-of-view = { $place } 위치가 이 장면의 `view`를 벗어나 표시가 잘립니다.
mark-path-too-short = `path`에는 서로 다른 위치가 둘 이상 있어야 합니다.
mark-too-late = 이 표시는 { $start }초에 나오는데, 장면은 { $secs }초에 끝납니다.
mark-ends-too-soon = 이 표시는 시작하기도 전에 끝납니다.
film-limit-bytes = 대본의 크기가 제한인 { $limit } MiB를 넘습니다.
film-limit-tokens = 대본의 단어, 숫자, 기호가 제한인 { $limit }개를 넘습니다.
film-limit-scenes = 장면 수가 제한인 { $limit }개를 넘습니다.
film-limit-length = 이 장면에서 영상의 길이가 제한인 { $minutes }분을 넘습니다.
film-limit-text = 글의 길이가 제한인 { $limit }자를 넘습니다.
film-limit-steps = 이 케이스에서 전체 단계 수가 제한인 { $limit }개를 넘습니다.
film-limit-cases = 이 케이스에서 케이스 전체의 크기가 제한인 { $limit } MiB를 넘습니다.
film-option = { $option } 옵션은 케이스 하나를 녹화할 때만 씁니다. 영상 대본에서는 대본 안에 적어 주세요.
chapters-too-few = 챕터가 { $least }개보다 적으면 YouTube는 목록을 무시합니다.
chapter-too-short = { $least }초보다 짧은 챕터가 있으면 YouTube는 목록을 무시합니다. “{ $chapter }” 챕터는 { $secs }초입니다.
mend-chapters = 영상에는 문제가 없습니다. `chapter = "…"`는 챕터를 시작하고, `chapter = ""`는 제목 카드가 챕터를 시작하지 않게 합니다.
mend-film-nearest = 혹시 `{ $nearest }`인가요? 쓸 수 있는 것: { $all }
mend-film-any = 쓸 수 있는 것: { $all }
mend-film-kinds = 장면마다 [[scene]]으로 시작하고 `title`, `rules`, `code`, `case` 중 하나를 적어 주세요.
mend-film-strategies = 이 문제의 풀이법: { $choices }
mend-film-case = 예제 이름, 대본을 기준으로 한 파일 경로, 케이스의 내용 중 하나를 적어 주세요.
mend-film-code = 대본 기준 상대 경로의 .py, .js, .java, .cpp 파일이나 코드 자체를 적으세요.
mend-film-length = `secs`나 `speed`를 적거나 `steps`의 범위를 줄여 주세요.
mend-caption-unseen = 장면의 `secs`를 늘리거나, 더 좁은 범위의 설명이 그 단계를 모두 덮고 있지 않은지 확인해 주세요.
mend-rules-rushed = `secs`를 빼거나 `only = [2, 3]`처럼 규칙 몇 개만 고르세요.
mend-backslash = 큰따옴표 안의 역슬래시(₩)는 이스케이프 문자입니다. Windows 경로는 'C:\Users\me\a.json'처럼 작은따옴표로 감싸거나 /로 적어 주세요.
no-such-example = `{ $name }` 예제나 영상은 없습니다.
mend-no-such-example = `gridstep examples`로 예제 목록을 볼 수 있습니다. `--films`를 붙이면 영상이, `--solutions`를 붙이면 모범 코드가 나옵니다.
wanted-text = 따옴표로 감싼 글
wanted-number = { $least } 이상 { $most } 이하의 수
wanted-truth = true 또는 false
wanted-elements = ["legend", "rulers"] 같은 목록
wanted-marks = [{"{"} ring = [0, 1] {"}"}] 같은 표시의 목록
wanted-whole-number = { $least } 이상 { $most } 이하의 정수
wanted-by-step = {"{"} 33 = … {"}"}처럼 단계별로 적은 표
wanted-scenes = [[scene]]으로 시작하는 장면의 목록
wanted-steps = "28..34"처럼 따옴표로 감싼 범위
wanted-lines = 줄 번호 하나, 또는 "4..6"처럼 따옴표로 묶은 범위
wanted-rules = 1부터 { $count }까지의 서로 다른 수를 담은 목록
wanted-pointer = 위치는 [초, a, b], 사라질 때는 [초]로 적어 시간순으로 늘어놓은 목록
wanted-size = "180x180"부터 "3840x2160" 사이의 크기
wanted-view = "fit" 또는 [0, 0, 4, 2]처럼 적은 두 모서리
wanted-comparison = "local,rescan" 같은 두 풀이법 또는 "turns" 중 하나

## In the window

rules-tour = 해설 영상
chip-close = 닫기
take-running = 조작 녹화 중
take-stop = 멈추고 영상 만들기
take-full = 마지막 조작까지 넣으면 영상 하나의 제한을 넘으므로, 그 직전에서 조작 녹화를 마쳤습니다.
take-keys-shown = 누른 키를 영상에 표시함
take-keys-hidden = 누른 키를 영상에 표시하지 않음
take-pointer-shown = 포인터를 영상에 표시함
take-pointer-hidden = 포인터를 영상에 표시하지 않음

## On a web page

page-play = 재생
page-pause = 일시 정지
page-previous = 이전 단계
page-next = 다음 단계
page-mute = 소리 끄기
page-step = 단계
page-timeline = 타임라인
page-chapters = 챕터
page-transcript = 자막 전체 보기
page-cannot-play = 이 브라우저는 H.264 영상을 재생하지 못합니다. 자막은 아래에서 볼 수 있습니다.
page-large = 페이지가 { $megabytes } MB라서 휴대폰에서는 느리게 열립니다.
mend-page-large = 단계를 줄이거나 --size를 작게 하세요.
