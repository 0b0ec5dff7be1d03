sound-left-out = GIF와 PNG에는 소리를 담을 수 없어 소리는 뺍니다. .mp4나 .html에는 소리가 들어갑니다.
audio-unknown-format = gridstep이 읽을 수 있는 소리 파일이 아니거나 파일 앞부분이 손상되었습니다.
audio-damaged = 이 녹음은 { $time } 지점에서 손상되었거나 잘려 있습니다.
audio-empty = 이 녹음에는 소리가 들어 있지 않습니다.
audio-silent = { $name } 파일에서 아무 소리도 나지 않습니다.
audio-too-long = 이 녹음은 제한인 { $minutes }분을 넘습니다.
audio-too-much = 이 녹음까지 넣으면 영상의 녹음이 모두 합쳐 제한인 { $minutes }분을 넘습니다.
audio-no-room = 소리를 임시 파일에 저장할 수 없습니다: { $why }
mend-audio-format = WAV, MP3, M4A, FLAC, Ogg Vorbis 중 하나로 저장하세요. Opus, AMR, WMA는 읽지 못합니다.
mend-audio-path = 대본 기준 상대 경로로 파일을 적으세요.
voice-twice = 영상 전체에 `voice`가 있으므로 장면에는 따로 넣을 수 없습니다.
voice-too-long = 장면은 { $scene }초인데 목소리는 { $voice }초입니다.
mend-voice-too-long = `secs`를 빼면 목소리가 끝날 때까지 장면이 기다립니다.
wanted-volumes = {"{"} effects = 0.5, voice = 1, music = 0.8 {"}"} 같은 표
speaking = 자막 읽는 중
speech-needs-out = --speak에는 `system`을 쓰거나, WAV 파일 이름이 들어갈 자리에 {"{out}"}을 넣은 명령을 쓰세요.
speech-fails = { $program }: “{ $words }” 문장을 읽지 못했습니다({ $status }).
speech-hangs = { $program }: { $secs }초가 지나도록 “{ $words }” 문장을 읽지 못해 중단했습니다.
speech-no-file = { $program }: 소리 파일을 만들지 않고 끝났습니다.
speech-bad-file = 음성 프로그램이 만든 파일을 쓸 수 없습니다. { $why }
speech-silent = “{ $words }” 문장을 읽은 파일에서 아무 소리도 나지 않습니다. 이 언어를 모르는 음성일 수 있습니다.
speech-too-long = 자막을 모두 읽으면 제한인 { $minutes }분을 넘습니다. 단계를 줄이세요.
speech-nothing = 모든 자막에 이미 `voice`가 있어 --speak가 읽을 문장이 없습니다.
mend-speak = 프로그램은 표준 입력으로 문장을 받아 {"{out}"} 위치에 WAV 파일을 만들어야 합니다.
mend-speak-in-script = 대본으로는 음성 프로그램을 실행할 수 없습니다. 명령줄에 `--speak system`을 붙이세요.
mend-system-voice = Linux에서는 espeak-ng를 설치하세요. Windows와 macOS에서는 시스템 설정에서 이 언어의 음성을 추가하세요.
spoken-cell = { $row }행 { $column }열
spoken-point = { $x } 콤마 { $y }
spoken-pair = { $first } 콤마 { $second }
spoken-negative = 마이너스 { $number }

## In the window

record-sound = 효과음
command-mute = 소리 켜기·끄기
hint-sound = 소리
sound-on = 소리를 켰습니다.
sound-off = 소리를 껐습니다.
record-sound-left-out = GIF에는 소리가 들어가지 않습니다.
take-pauses-kept = 오래 쉰 시간을 그대로 둠
take-pauses-cut = 오래 쉰 시간을 줄임
