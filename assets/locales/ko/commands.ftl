## The label of each command

command-play = 재생·일시 정지
command-play-backwards = 거꾸로 재생
command-previous-step = 이전 단계
command-next-step = 다음 단계
command-ten-back = 10단계 전으로
command-ten-ahead = 10단계 후로
command-previous-chapter = 이전 구간
command-next-chapter = 다음 구간
command-next-event = 다음 판정
command-previous-event = 이전 판정
command-first-step = 첫 단계
command-last-step = 마지막 단계
command-go-to-step = 단계 번호로 이동
command-slower = 느리게
command-faster = 빠르게
command-mark-in = 시작 표시
command-mark-out = 끝 표시
command-loop = 반복
command-cursor = 커서 이동
command-pick-tool = 도구 고르기
command-use-tool = 도구 쓰기
command-delete = 칸 비우기, 작업 지우기
command-previous-item = 이전
command-next-item = 다음
command-add-room = 대기실 추가
command-remove-room = 대기실 삭제
command-resize = 크기 바꾸기
command-undo = 실행 취소
command-redo = 다시 실행
command-finish-editing = 편집 끝내기
command-first-reply = 첫 번째 답
command-second-reply = 두 번째 답
command-pick = 고르기, 다음으로
command-review = 지난 단계 다시 보기
command-rules = 문제의 규칙
command-quiz = 퀴즈 시작·끝내기
command-tour = 문제의 해설 영상
command-turns = 꺾는 횟수
command-strategy = 다음 풀이법
command-model = 모범 코드
command-compare = 두 풀이 나란히 비교
command-open = 열기
command-paste = 붙여넣기
command-every-line = 모든 줄
command-follow-cause = 언급된 단계로
command-widen = 코드나 변수 넓게 보기
command-rule-card = 채점표
command-check = 내 코드 검사
command-check-again = 다시 검사
command-edit-code = 편집기로 열기
title-edit-code = 내 편집기에서 코드 열기
command-next-case = 다음 케이스
command-previous-case = 이전 케이스
command-case-list = 케이스 목록
command-edit = 편집
command-new-case = 새 케이스
command-random-case = 무작위 케이스
command-copy = 케이스 복사
command-save = 케이스 저장
command-save-as = 다른 이름으로 저장
command-record-clip = 영상 녹화
command-save-still = 그림 저장
command-record-film = 영상 녹화
command-take = 조작 녹화 시작·멈춤
command-pauses-in-take = 쉬는 시간 그대로 두기
command-keys-in-take = 조작 녹화에 누른 키 표시
command-pointer-in-take = 포인터 표시
command-language = 언어
command-theme = 테마
command-motion = 움직임 줄이기
command-zoom-in = 확대
command-zoom-out = 축소
command-zoom-to-fit = 맞춤
command-board-only = 판만 보기
command-full-screen = 전체 화면
command-help = 이 목록
command-menu = 메뉴
command-close = 닫기
command-quit = 끝내기
command-confirm = 적용
command-forget = 목록에서 지우기
command-choose = 고르기
command-size = 크기

## Shorter words for key hints

hint-play = 재생
hint-step = 한 단계
hint-help = 단축키
hint-move = 이동
hint-use = 도구 쓰기
hint-save = 저장
hint-copy = 복사
hint-scene = 장면
hint-close-film = 영상 닫기
hint-right-solution = 내장 풀이법
hint-open = 열기
hint-paste-case = 케이스 붙여넣기
hint-close-model = 모범 코드 닫기
hint-bring-back = { $name } 되살리기
hint-format = 형식

## The help

keys-playing = 재생
keys-editing = 편집
keys-quiz = 퀴즈
keys-learning = 문제 익히기
keys-cases = 케이스
keys-code = 내 코드
keys-recording = 녹화
keys-window = 창
help-main-title = 주요 단축키
help-all = 모든 단축키
help-close = 닫기
help-mouse = 마우스: 오른쪽 클릭으로 메뉴, 칸·구조물을 클릭하면 그 단계로 이동, 타임라인·판 드래그, 휠로 확대
help-mouse-editing = 마우스: 칸이나 선분을 클릭(구조물을 클릭하면 삭제), 드래그로 칠하기, 오른쪽 클릭으로 지우기, 가운데 버튼으로 이동
help-row-with-note = { $labels } ({ $note })
help-note-scrub = 누르고 있으면 빠르게
help-note-item = 대기실 또는 작업
help-note-open = 케이스나 내 풀이

motion-full = 모든 움직임을 켰습니다.
motion-calm = 움직임을 줄였습니다. 터짐, 흔들림, 흐르는 빛, 붕괴 효과가 나오지 않습니다.

## Buttons that have no command

button-line = { $line }번 줄의 다음 단계로
button-unfold = 컬렉션 펼치기·접기
button-copy-command = 명령 복사
button-speed = 속도: { $speed }배속

## What the menu says, where a label would not stand on its own

title-cursor = 커서를 { $way ->
        [left] 왼쪽으로
        [right] 오른쪽으로
        [up] 위로
       *[down] 아래로
    }
title-resize = { $way ->
        [left] 가로 줄이기
        [right] 가로 늘리기
        [up] 세로 줄이기
       *[down] 세로 늘리기
    }
title-previous-item = 이전 대기실·작업
title-next-item = 다음 대기실·작업
title-open = 케이스·영상·내 코드 열기
title-paste = 케이스·내 코드 붙여넣기
title-edit = 케이스 편집
title-save-as = 케이스를 다른 이름으로 저장
title-turns = 두 번까지 꺾기
title-pauses-in-take = 조작 녹화에 쉬는 시간 남기기
title-pointer-in-take = 조작 녹화에 포인터 표시
title-theme = 밝은 테마
title-zoom-to-fit = 판 전체 보기
title-help = 단축키 목록
