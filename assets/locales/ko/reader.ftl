## What only a screen reader says.

reader-board = 판
reader-timeline = 타임라인
reader-step = 전체 { $last }단계 중 { $step }단계
reader-line = 실행 중인 코드: { $line }
reader-variables = 변수
reader-prints = 출력
reader-menu = 메뉴
reader-puzzles = 문제
reader-choices = 선택지
reader-cursor = 커서: { $spot }
reader-rule-kept = 지킨 규칙: { $rule }
reader-allowed = 허용: { $note }
reader-forbidden = 금지: { $note }

board-none = 없음
board-more = 그 밖에 { $count }개
board-as-given = 코드를 실행하기 전의 상태입니다.
board-room = { $room }번 대기실은 { $rows }행 { $cols }열입니다. 칸은 (행, 열)로 나타내고 0부터 셉니다.
board-people = 응시자: { $cells }.
board-partitions = 파티션: { $cells }.
board-grid = 판은 { $rows }행 { $cols }열입니다. 칸은 (행, 열)로 나타내고 0부터 셉니다.
board-pair = { $t } 타일 { $from }, { $to }
board-tiles = 남은 타일: { $pairs }.
board-walls = 막힌 칸: { $cells }.
board-wall = 벽면은 가로 { $size }, 세로 { $size }입니다. 좌표는 (x, y)로 나타내고 왼쪽 아래에서부터 셉니다.
board-parts = 설치된 구조물: { $parts }.
