example-official = 예제 { $number }
group-official = 공식 예제
group-showcase = 까다로운 경우
group-mistakes = 흔한 실수

title-distancing-diagonals = 대각선
lesson-distancing-diagonals = 대각선에서는 파티션이 두 개 필요합니다. 하나뿐이면 반대쪽 길이 열려 있습니다.

title-distancing-lines = 일직선
lesson-distancing-lines = 일직선에서는 사이 칸만 중요하고, 거리가 3이면 파티션이 없어도 됩니다.

title-distancing-full-house = 꽉 찬 대기실
lesson-distancing-full-house = 응시자 12명이 파티션 사이에 앉아 있는데, 파티션 하나가 빠져 있습니다. 빈틈을 먼저 찾아보세요.
title-distancing-hall = 큰 대기실 두 곳
lesson-distancing-hall = 문제의 5×5보다 큰 대기실도 방법은 같습니다. 거리두기를 어긴 두 사람을 먼저 찾아보세요.

title-shisen-z-and-u = Z자와 U자 경로
lesson-shisen-z-and-u = 두 번 꺾으면 Z자나 U자 경로도 됩니다. 한 번만 꺾는 문제의 규칙으로는 풀리지 않는 판입니다.

title-shisen-outside = 바깥으로 돌아가기
lesson-shisen-outside = 두 번 꺾을 때는 판 바깥으로 나가 가장자리를 따라갈 수도 있습니다.

title-shisen-chain = 처음부터 다시
lesson-shisen-chain = 한 쌍을 제거하면 더 앞선 글자를 이을 수 있게 되기도 해서, 매번 가장 앞선 글자부터 다시 봅니다.

title-shisen-algorithms = 열 쌍이 만드는 단어
lesson-shisen-algorithms = 한 쌍을 제거할 때마다 다음 길이 열리고, 글자들이 모여 단어가 됩니다.
title-shisen-deadlock = 서로 막힌 타일
lesson-shisen-deadlock = 두 쌍은 서로를 막고 있고, 또 한 쌍은 막힌 칸 때문에 이을 수 없습니다.

title-pillars-chain = 이어진 보
lesson-pillars-chain = 보는 양쪽 보 사이에 걸릴 수 있고, 그러면 가운데 보를 삭제할 수 없습니다.

title-pillars-dependants = 삭제하면 무엇이 무너질까
lesson-pillars-dependants = 기둥 하나는 세 곳을, 보 하나는 네 곳을 받칠 수 있습니다. 삭제할 때는 하나도 빠짐없이 확인해야 합니다.

title-pillars-stairs = 계단
lesson-pillars-stairs = 보의 한쪽 끝에 기둥은 세울 수 있지만, 보를 이어 붙일 수는 없습니다.

title-pillars-tower = 탑
lesson-pillars-tower = 구조물이 많을수록 주변만 확인하는 쪽이 훨씬 적게 확인합니다.
title-pillars-collapse = 기둥 하나가 받친 구조물
lesson-pillars-collapse = 기둥 하나가 구조물 65개를 받치고 있는데, 마지막 작업이 그 기둥을 삭제하려 합니다.

title-one-diagonal = 한쪽 대각선만 확인
mistake-one-diagonal = 대각선을 한 방향만 확인합니다. 오른쪽 위와 왼쪽 아래로 앉은 경우도 확인해야 합니다.

title-one-partition = 대각선의 파티션 하나
mistake-one-partition = 대각선에서 파티션 하나면 충분하다고 봅니다. 사이의 두 칸이 모두 파티션이어야 합니다.

title-rows-only = 가로만 확인
mistake-rows-only = 가로와 세로 중 한쪽만 확인합니다. 두 방향 모두 확인해야 합니다.

title-ignores-partition = 파티션 무시
mistake-ignores-partition = 일직선으로 앉은 두 사람 사이의 파티션을 무시합니다. 파티션이 있으면 거리 2도 괜찮습니다.

title-three-deep = 너무 깊은 탐색
mistake-three-deep = 세 칸까지 탐색합니다. 거리가 1이나 2일 때만 위반입니다.

title-last-verdict = 마지막 판정만 남음
mistake-last-verdict = 마지막 응시자의 판정이 대기실의 판정을 덮어씁니다. 위반을 찾으면 바로 멈춰야 합니다.

title-wraps = 인덱스 -1
mistake-wraps = 인덱스 -1을 읽습니다. 파이썬에서는 반대쪽 끝이 되므로 범위를 먼저 확인해야 합니다.

title-no-restart = 처음부터 다시 보지 않음
mistake-no-restart = 한 쌍을 제거한 뒤 다음 글자로 넘어갑니다. 첫 글자부터 다시 봐야 합니다.

title-extra-turns = 너무 많이 꺾음
mistake-extra-turns = 경로를 두 번 이상 꺾습니다. 문제에서는 한 번까지만 꺾을 수 있습니다.

title-skips-corner = 꺾는 칸 미확인
mistake-skips-corner = 경로가 꺾이는 칸을 확인하지 않습니다. 그 칸도 비어 있어야 합니다.

title-one-l = ㄱ자와 ㄴ자 중 하나만
mistake-one-l = 꺾는 경로 둘 중 하나만 시도하거나 둘 다 요구합니다. 어느 하나만 비어 있으면 됩니다.

title-upper-is-left = 위쪽이 왼쪽이라는 가정
mistake-upper-is-left = 위쪽 타일이 항상 왼쪽에 있다고 가정합니다. 오른쪽에 있을 수도 있습니다.

title-every-order = 모든 순서 시도
mistake-every-order = 제거 순서를 모두 시도해서, 쌍이 많으면 시간이 초과됩니다. 제거해서 손해 볼 일은 없습니다.

title-keeps-globals = 초기화하지 않은 전역 변수
mistake-keeps-globals = 전역 변수에 이전 호출의 값이 남아 있습니다. 이 문제는 한 프로세스에서 여러 번 호출됩니다.

title-touching = 닿아 있으면 삭제하지 않음
mistake-touching = 닿아 있는 구조물이 있으면 무조건 삭제를 무시합니다. 그 구조물을 다른 기둥이나 보가 받쳐 줄 수도 있습니다.

title-missed-dependant = 빠뜨린 구조물
mistake-missed-dependant = 삭제할 때 영향을 받는 구조물 하나를 확인하지 않습니다. 기둥은 세 곳, 보는 네 곳을 확인해야 합니다.

title-one-grid = 배열 하나에 둘 다 저장
mistake-one-grid = 기둥과 보를 배열 하나에 저장합니다. 한 점에서 둘 다 시작할 수 있습니다.

title-right-end = 보의 오른쪽 끝
mistake-right-end = 보의 오른쪽 끝에 기둥을 세우지 못합니다. (x - 1, y)의 보도 확인해야 합니다.

title-one-neighbour = 한쪽 보만으로 지지
mistake-one-neighbour = 한쪽 끝만 보와 연결되어도 설치합니다. 양쪽 끝이 모두 보와 연결되어야 합니다.

title-small-arrays = 너무 작은 배열
mistake-small-arrays = 배열이 너무 작습니다. 좌표는 0부터 n까지이고, n은 5보다 클 수 있습니다.

title-sort-without-kind = 종류를 빼고 정렬
mistake-sort-without-kind = 정렬 기준에 종류가 빠졌습니다. 좌표가 같으면 기둥이 보보다 먼저입니다.
