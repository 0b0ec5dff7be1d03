counterexample = 반례

unknown-language = Python, JavaScript, Java, C++ 파일이 아닙니다.
mend-language = 파일 이름이 .py, .js, .java, .cpp로 끝나야 합니다. 다른 언어는 --command를 써 주세요. docs/check.md에 그대로 쓸 수 있는 예가 있습니다.
no-solution = 이 파일에는 `solution` 함수가 없습니다.
solution-nested = `solution` 함수는 클래스나 다른 함수, `if` 문 안이 아니라 파일의 가장 바깥에 정의해야 합니다.
unknown-signature = `solution`의 매개변수가 { $count }개여서 어느 문제에도 맞지 않습니다.
parameter-missing = { $puzzle } 풀이로 보입니다. 채점기는 { $wanted } 형태로 호출하는데, `{ $missing }` 매개변수가 빠져 있습니다.
parameter-count = { $puzzle } 풀이로 보입니다. 채점기는 { $wanted } 형태로 호출하는데, 이 `solution`은 매개변수가 { $count }개입니다.
mend-signature = 채점 사이트에서처럼 solution(places), solution(m, n, board), solution(n, build_frame) 중 하나를 정의해 주세요.
does-not-compile = 컴파일할 수 없습니다:
does-not-load = `solution`을 호출하기도 전에, 파일을 불러오다가 실패했습니다: { $message }
module-missing = 이 파일에 필요한 모듈이 설치되어 있지 않습니다: { $message }
loading-cut-off = 파일을 불러오는 과정이 끝나지 않아 `solution`을 호출하지 못했습니다.
no-toolchain = `{ $tool }` 명령이 설치되어 있지 않거나 PATH에 없습니다.
tool-cut-off = `{ $tool }` 명령을 { $why } 중단했습니다. 이 파일이 컴파일되는지는 알 수 없습니다.
tool-too-slow = { $secs }초가 지나
tool-killed = 시스템이
tool-too-large = 메모리 사용량이 { $limit } MiB를 넘어
tool-too-wordy = 출력이 { $limit } MiB를 넘어
mend-python = Python 3.7 이상을 설치해 주세요.
mend-node = Node.js 14 이상을 설치해 주세요.
mend-java = java와 javac가 모두 들어 있는 JDK를 설치해 주세요.
mend-cpp = g++나 clang++를 설치해 주세요. Windows에서는 MinGW-w64, macOS에서는 `xcode-select --install`을 쓰면 됩니다.
cannot-start = `{ $program }` 프로그램을 실행할 수 없습니다: { $why }
bad-command = --command가 비어 있거나 따옴표가 닫히지 않았습니다.
command-needs-puzzle = --command를 쓸 때는 --puzzle로 문제를 지정해야 합니다.

check-preparing = 준비 중
check-trying = 테스트 중
check-shrinking = 반례를 찾아 줄이는 중
check-watching = 다음 저장을 기다립니다. 끝내려면 Ctrl-C를 누르세요.
check-saved = 반례를 { $path }에 저장했습니다.
check-hint = --open을 붙이면 내 코드의 실행 과정을 보고, --save FILE을 붙이면 파일로 남길 수 있습니다.
check-pass =
    ✓ { $puzzle }: 케이스 { $cases }개에서 반례를 찾지 못했습니다.
    공식 예제 { $official }개, 작은 경우 전수 { $systematic }개, 무작위 { $random }개(시드 { $seed }), 경계·대형 { $edge }개를 실행했습니다.
    정답이라는 증명은 아닙니다. --seed를 바꾸거나 --cases를 늘리면 다른 케이스도 확인합니다.
check-pass-own = 직접 넣은 케이스 { $own }개도 포함됩니다.
own-unreadable = 읽을 수 없는 케이스가 있어 검사하지 않았습니다.
own-left-out = 케이스 { $count }개는 시도하지 않습니다. 채점 규칙을 따르는 { $puzzle } 케이스만 시도합니다.
own-elsewhere = 채점 규칙을 따르는 { $puzzle } 케이스가 없습니다.
check-wrong = { $number }번 케이스에서 오답입니다.
check-crash = { $number }번 케이스에서 런타임 에러가 났습니다.
check-timeout = { $number }번 케이스에서 답이 나오지 않았습니다.
check-stale = 한 번만 호출하면 맞지만, 다른 케이스를 푼 뒤에 호출하면 틀립니다. 전역 변수를 초기화하세요.
check-smallest = 가장 작게 줄인 반례:
check-not-smallest = 줄이는 시간이 다 되어, 더 작은 반례가 있을 수 있습니다:
check-answer = 정답            { $answer }
check-got = 내 코드의 결과  { $answer }
check-crashed = 에러 내용: { $message }
check-reads-input = 표준 입력을 읽습니다. 채점할 때 입력값은 모두 `solution`의 인자로 전달됩니다.
check-memory = 메모리를 { $limit } MiB 넘게 써서 중단했습니다.
check-output = 출력이 { $printed } MiB를 넘었습니다. 무한 루프 안에서 출력하는 것 같습니다.
check-slow = { $secs }초가 지나 중단했습니다.
check-hang-line = 중단될 때 { $line }번 줄을 실행하고 있었습니다:
check-hang-lines = 중단될 때 { $first }~{ $last }번 줄을 실행하고 있었습니다:
check-index = 인덱스가 범위를 벗어났습니다.
check-index-unnoticed = C++는 그 자리에 있는 값을 그대로 쓰기 때문에 채점에서는 드러나지 않을 수도 있습니다.
check-prints = 이 케이스에서 마지막으로 출력한 내용:
check-unshrunk = 틀린 케이스:
check-unsteady = 같은 입력에 매번 다른 답이 나옵니다. 다시 실행한 결과는 { $answer }입니다. 난수, 집합의 순서, 초기화하지 않은 값을 확인해 보세요.
check-unsteady-crash = 같은 입력에 매번 다른 결과가 나옵니다. 다시 실행하니 런타임 에러가 났습니다. 난수, 집합의 순서, 초기화하지 않은 값을 확인해 보세요.
check-likely = 짐작되는 원인: { $cause }
check-decided = 이 결과가 정해진 곳입니다. 버그는 다른 곳에 있을 수 있습니다:
check-decision = 재생의 { $step }단계: { $why }.
newer-python = { $line }번 줄의 `{ $what }`에는 Python { $since } 이상이 필요합니다. 채점 서버는 3.8을 쓴다고 알려져 있어, 제출하면 오류가 날 수 있습니다.
newer-cpp = 이 코드는 C++20으로만 컴파일됩니다. 채점 서버는 C++17을 쓴다고 알려져 있어, 제출하면 오류가 날 수 있습니다.
check-after = { $calls ->
        [1] 같은 프로세스에서 이 입력으로 먼저 호출하면 틀립니다:
       *[other] 같은 프로세스에서 { $calls }번 호출한 뒤에 틀립니다. 바로 앞의 호출:
    }
check-paste = 채점 사이트의 테스트 케이스에 붙여 넣을 입력값:
card-all-hold = 규칙 { $count }개 모두 가장 작은 케이스에서는 지킵니다.
card-heading = 기본 규칙부터 하나씩 확인한 결과입니다:
card-only-answer = 내 코드는 어떤 입력에도 같은 값을 반환합니다: { $answer }
card-holding = ✓ 맞음: { $rules }
card-same-case = 위의 반례가 이 경우입니다.
card-broken = ✗ 틀림: { $rule }
card-further = ✗ 그 밖에 틀림: { $rules }
card-untried = 위의 것을 고친 뒤에 확인할 규칙: { $rules }
card-mended = 지난 검사 이후 고친 규칙: { $rules }
card-newly-broken = 지난 검사 이후 새로 틀린 규칙: { $rules }
card-case = 규칙: { $rule }
card-fresh-start = 호출할 때마다 새로 시작하기
card-in-time = 더 큰 케이스도 제시간에 답하기
card-rules-together = 여러 규칙이 함께 걸린 다른 케이스
missed-dependant = 내 코드는 (x, y)의 { $removed ->
        [0] 기둥을
       *[other] 보를
    } 삭제할 때 { $at }의 { $missed ->
        [0] 기둥을
       *[other] 보를
    } 확인하지 않습니다.
sketch-command = { $part } { $installs ->
        [0] 삭제
       *[other] 설치
    }{ $done ->
        [0] {" "}(무시됨)
       *[other] {""}
    }
dispute-kind = { JOSA($right, "을", "를") } 반환해야 하는데, { your-code }는 { JOSA($yours, "을", "를") } 반환했습니다.
dispute-unconverted-python = { your-code }가 채점할 수 없는 { $kind } 객체를 반환합니다. 리스트가 필요하면 list(…)로, 문자열이 필요하면 "".join(…)으로 감싸세요.
dispute-unconverted-javascript = { your-code }가 배열이나 문자열이 아닌 { $kind } 객체를 반환합니다. 컬렉션은 […x]로 배열로 바꿀 수 있습니다.
kind-nothing = 빈 값
kind-truth = 참·거짓 값
kind-number = 숫자
kind-text = 문자열
kind-list = 배열
kind-object = 객체
