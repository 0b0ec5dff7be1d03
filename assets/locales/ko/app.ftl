yes = 있음
no = 없음
answer-so-far = 지금까지의 답

## The terminal

interrupted = 중단했습니다. 쓰다 만 파일은 남기지 않았습니다.
more-problems = … 그 밖에 { $count }건이 더 있습니다.
options-before-command = 입력과 옵션은 `gridstep solve FILE --turns 2`처럼 명령 뒤에 적어 주세요.
no-such-case = { $number }번 케이스가 없습니다. 입력에 든 케이스는 { $count }개입니다.
option-elsewhere = { $puzzle } 문제에는 `{ $option }` 옵션을 쓸 수 없습니다.
mend-choices = 쓸 수 있는 값: { $choices }
mismatch = { $number }번 케이스의 기댓값은 { $expected }인데, 정답은 { $answer }입니다.
bad-generate-size = { $puzzle } 문제의 --size는 채점 범위인 { $least } 이상 { $most } 이하여야 합니다.
without-app = 이 빌드에는 터미널 명령만 있고, 창과 녹화 기능은 없습니다.
mend-without-app = --no-default-features 없이 다시 설치해 주세요.

## Files

cannot-write = 파일을 쓸 수 없습니다: { $why }
file-exists = 같은 이름의 파일이 이미 있어 그대로 두었습니다.
mend-force = 다른 이름을 쓰거나, 덮어쓰려면 --force를 붙여 주세요.
no-such-folder = { $folder } 폴더가 없습니다.
not-a-file = 파일이 아니라 폴더나 장치입니다.

## Recording

unknown-format = 이름이 .mp4, .gif, .png, .html 중 하나로 끝나야 합니다.
option-needs-clip = { $option } 옵션은 MP4와 GIF에만 쓸 수 있습니다.
still-needs-png = --step은 그림 한 장을 만들므로 파일 이름이 .png로 끝나야 합니다. 영상의 일부는 --steps A..B로 지정하세요.
at-needs-png = --at은 그림 한 장을 만들므로 이름이 .png로 끝나야 합니다.
at-past-end = --at { $at }: 영상이 { $secs }초에 끝나므로 그런 시각은 없습니다.
transparent-needs-png = --transparent는 그림에만 쓸 수 있으므로 파일 이름이 .png로 끝나야 합니다.
odd-size = MP4는 가로와 세로가 모두 짝수여야 합니다. 지정한 크기: { $size }
gif-too-fast = GIF는 초당 { $most }프레임까지만 만들 수 있습니다.
subtitles-need-srt = --subtitles의 파일 이름은 .srt로 끝나야 합니다.
no-such-step = { $step }단계는 없습니다. 마지막은 { $last }단계입니다.
recording-first-case = 입력에 케이스가 { $count }개 있어 첫 번째를 녹화합니다. 다른 케이스는 --case N으로 고르세요.
many-pictures = 그림 { $count }장을 만듭니다. --steps A..B나 --step N으로 줄일 수 있습니다.
clip-long = 영상 길이가 { $length }입니다.
mend-long = --duration SECS, --speed, --steps A..B로 줄일 수 있습니다. Ctrl-C로 중단하면 파일은 남지 않습니다.
clip-rushed = 판정 { $events }개에 각각 { $secs }초밖에 줄 수 없어 읽기 어렵습니다.
mend-rushed = --duration을 늘리거나 --steps로 범위를 줄여 주세요.
recording = 녹화 중
wrote-clip = { $path } 파일을 만들었습니다({ $secs }초).
wrote-pictures = { $count ->
        [1] { $path } 파일을 만들었습니다.
       *[other] { $path }부터 그림 { $count }장을 만들었습니다.
    }

## Graphics

no-adapter = 그래픽 어댑터를 찾지 못했습니다.
every-adapter-failed = 쓸 수 있는 그래픽 장치가 없습니다.
adapter-off-screen = 이 창에 그리지 못합니다
adapter-without-shaders = 셰이더가 준비되지 않았습니다
mend-no-adapter = 그래픽 드라이버를 업데이트해 주세요. `gridstep solve`, `trace`, `check`에는 필요 없습니다.
mend-no-adapter-on-linux = GPU가 없다면 소프트웨어 드라이버로도 됩니다. Debian, Ubuntu에서는 `sudo apt-get install mesa-vulkan-drivers libvulkan1`로 설치합니다.
gpu-failure = 그래픽 어댑터에 문제가 생겼습니다: { $why }
no-glyph = 이 시스템의 글꼴에는 { $codes } 문자가 없어 네모로 표시됩니다.
mend-no-glyph = Noto 글꼴처럼 그 문자가 든 글꼴을 설치해 주세요.
unsupported-script = { $script } 문자는 제대로 그릴 수 없습니다. 글자의 순서가 뒤집히거나 이어지지 않을 수 있습니다.
mend-unsupported-script = --subtitles나 .html 페이지에서는 설명이 글로 들어가므로 바르게 나옵니다.
mend-gpu-failure = 다시 시도하거나 그래픽 드라이버를 업데이트해 주세요.
no-display = 쓸 수 있는 디스플레이가 없어 창을 열 수 없습니다({ $why }).
mend-no-display = 데스크톱 환경에서 실행해 주세요. X11에는 libxkbcommon-x11-0, libxcursor1, libxi6, libx11-xcb1이 필요합니다. 화면 없이는 `gridstep record INPUT -o demo.mp4`나 `gridstep solve INPUT`을 쓸 수 있습니다.

## Panels

heading-algorithm = 알고리즘
heading-state = 상태
heading-answer = 정답
label-answer = 정답
label-yours = { your-code }의 결과
tag-yours = { $audience ->
    [viewer] 오답
   *[student] 내 코드
  }

# Parts of other messages.
your-code = { $audience ->
    [viewer] 어떤 코드
    [model] 모범 코드
   *[student] 내 코드
  }
expected-instead = 기댓값 { JOSA($expected, "은", "는") } 정답과 다릅니다
answer-as-expected = 케이스에 적힌 기댓값과 같습니다.
answer-not-as-expected = 케이스에 적힌 기댓값이 정답과 다릅니다.
yours-is-right = { your-code }의 결과가 정답입니다
yours-instead = { your-code }의 결과는 { $got }
matches-expected = 기댓값과 같습니다
comparison-total = 총 { $work }회 확인 · { $steps }단계
race-waiting = 끝내고 기다리는 중
race-times = ‘{ $name }’ 쪽이 { $times }배 적게 확인합니다. { $less }회 대 { $more }회입니다.
race-close = ‘{ $name }’ 쪽이 더 적게 확인합니다. { $less }회 대 { $more }회입니다.
race-tie = 두 풀이법 모두 { $work }회 확인합니다.
race-same-answer = 한 번 꺾든 두 번 꺾든 정답은 { $answer }입니다.
race-other-answer = 한 번만 꺾으면 { $one }, 두 번까지 꺾으면 { $two }입니다.
command-summary = { $kind ->
        [0] 기둥
       *[other] 보
    } { $installs ->
        [0] 삭제
       *[other] 설치
    }
checklist-supports = 받쳐 줄 수 있는 것
checklist-dependants = 영향을 받을 수 있는 것
checklist-everything = 모든 구조물 · { $done }/{ $total }
check-absent = 없음
check-held = 유지됨
check-falls = 무너짐
numbered-case = { $name } #{ $number }

## The window

window-title = { $name } · { $step }/{ $last }단계 · gridstep
chip-compare = 비교
chip-check = 내 코드 검사
chip-cancel-recording = 녹화 취소
chip-other-language = English
looping = 반복
cancel = 취소
unsaved = 파일로 저장 안 함
unfinished = 미완성
not-kept = 끝내면 사라짐
dealt-case = 무작위 케이스 { $seed }
edited-case = { $name } (편집본)
no-turns-here = 꺾는 횟수는 사천성에서만 바꿀 수 있습니다.
click-for-more = { $count }건 더: 클릭하면 다음
key-closes = { $key } 닫기
problem-place = { $line }행 { $column }열
click-to-copy = 클릭하면 명령을 복사합니다. { $key } 키로 닫습니다.
open-dialog-title = 풀이 또는 퍼즐 파일 열기
no-file-dialog = 파일 대화 상자를 열 수 없습니다. xdg-desktop-portal이나 zenity를 설치하거나, 파일을 창에 끌어다 놓으세요.
clipboard-empty = 클립보드에 텍스트가 없습니다.
clipboard-failed = 클립보드를 쓸 수 없습니다: { $why }
copied-case = 입력값을 채점 사이트 형식으로 복사했습니다.
copied-counterexample = 반례를 채점 사이트 형식으로 복사했습니다. 정답: { $answer }
copied-command = 명령을 복사했습니다.
saved-case = 저장했습니다: { $path }
changed-on-disk = { $path } 파일은 그사이 바뀌어 그대로 두었습니다.
save-dialog-title = 다른 이름으로 케이스 저장
recorded = { $path }에 저장했습니다. 다음 명령으로 다시 만들 수 있습니다.
recording-busy = 녹화가 끝나기를 기다리거나 { $key } 키로 취소해 주세요.
recording-cancelled = 녹화를 취소했습니다. 파일은 남기지 않았습니다.
recording-failed = 녹화하지 못했습니다.
job-failed = gridstep의 결함으로 백그라운드 작업이 중단되었습니다: { $why }
mend-job-failed = 열어 둔 케이스는 그대로 있습니다. 같은 일이 또 생기면 원인이 된 입력과 함께 알려 주세요.

## What the window remembers

no-home = 이 사용자에게는 홈 폴더가 없습니다.
memory-unwritable = 작업 상태를 기록할 수 없어, 붙여 넣거나 편집한 케이스는 프로그램을 끝내면 사라집니다.
memory-damaged = 기록해 둔 작업 상태 중 손상되어 읽을 수 없는 부분이 있습니다.
memory-newer = 기록해 둔 작업 상태는 더 새로운 버전이 쓴 것이라 이 버전에서는 읽을 수 없습니다.
memory-set-aside = 그 파일은 { $path }에 따로 보관했습니다.
last-file-gone = 지난번에 열어 둔 파일이 이제 없습니다.
drafts-nearly-full = 임시 케이스를 보관할 공간이 얼마 남지 않았습니다. 가득 차면 오래된 것부터 프로그램을 끝낼 때 사라집니다.
drafts-full = 임시 케이스를 모두 보관할 공간이 없어, { $count }개는 프로그램을 끝내면 사라집니다.
mend-drafts = { $list_key } 키로 목록을 열고 { $forget_key } 키로 필요 없는 것을 지우세요. { $save_key } 키를 누르면 파일로 저장합니다.

## Dialogs

cases-title = 케이스  { $number }/{ $count }
section-pasted = 붙여 넣은 코드
section-drafts = 임시 케이스
section-open-files = 열린 파일
section-recent-files = 최근 파일
section-examples = 예제
go-title = 단계로 이동
go-confirm = 이동
go-erase = 지우기
strategies-title = 풀이법
strategies-hint = 내장 풀이법은 모두 같은 답을 냅니다.
record-title = 영상 녹화
record-start = 녹화
record-summary = { $from }단계부터 { $to }단계까지 { $speed }배속, 길이는 { $length }입니다.
record-mark-first = 일부만 녹화하려면 먼저 { $mark_in }, { $mark_out } 키로 구간을 표시하세요.
record-card = 제목 화면
quit-title = gridstep을 끝낼까요?
quit-unsaved = 저장하지 않은 편집본이 { $count }개 있습니다.
quit-recording = 진행 중인 녹화가 취소됩니다.
quit-hint = 전에 저장한 파일이나, gridstep을 실행한 폴더의 새 파일에 저장합니다.
quit-save = 저장하고 끝내기
quit-discard = 버리고 끝내기
quit-anyway = 끝내기

## The editor

tool-person = 응시자
tool-table = 빈 테이블
tool-partition = 파티션
tool-tile = 타일
tool-wall = 막힌 칸
tool-eraser = 지우개
tool-pillar = 기둥
tool-beam = 보
edit-add-room = 대기실 추가
edit-remove-room = 대기실 삭제
edit-delete-command = 작업 지우기
edit-done = 완료
needs-partner = { $at }의 { $letter } 타일에 짝이 필요합니다.
edit-at-limit = 케이스를 더 키울 수 없습니다.
edit-last-room = 대기실은 하나 이상 있어야 합니다.
edit-no-letters = 알파벳 26자를 모두 썼습니다.
edit-flawed = 여기에는 놓을 수 없습니다: { $why }

## The rules

rules-source = 프로그래머스 { $problem }번
rules-watch = 풀이 보기
rules-go-on = 아무 키나 누르면 넘어갑니다. { $key } 키로 다시 볼 수 있습니다.
chip-rules = 규칙
spot-cell = { $at }: { $what } ({ $symbol })
spot-click = 클릭하면 여기를 다루는 다음 단계로 갑니다
spot-in-script = 영상 대본에서는 { $place }
spot-untouched = 그곳을 다루는 단계는 없습니다.

## The quiz

chip-quiz = 퀴즈
rules-try = 직접 풀어 보기
quiz-progress = 문제 { $number }/{ $length }
quiz-other-case = 퀴즈로 내기에는 너무 크거나 비어 있는 케이스여서 새 케이스를 준비했습니다.
quiz-right = 맞았습니다.
quiz-allowed = 이을 수는 있지만 순서가 아닙니다.
quiz-wrong = 틀렸습니다.
quiz-skip = 건너뛰기
quiz-next = 다음
quiz-hint-pick = 고르기
quiz-leave = 퀴즈 끝내기
quiz-leave-button = 끝내기
quiz-end-title = 퀴즈 결과
quiz-retry-title = 다시 푼 결과
quiz-score = { $asked }문제 중 { $right }문제 정답
quiz-record = 최고 기록입니다.
quiz-best = 최고 기록: { $asked }문제 중 { $right }문제 정답
quiz-retry = 틀린 { $count }문제 다시 풀기
quiz-new-case = 새 케이스
