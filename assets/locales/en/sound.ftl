sound-left-out = A GIF or a PNG cannot hold sound, so the sound is left out. An .mp4 or an .html page has it.
audio-unknown-format = This is not sound that gridstep can read, or the start of the file is damaged.
audio-damaged = This recording is damaged or cut short at { $time }.
audio-empty = This recording has no sound in it.
audio-silent = { $name } is silent.
audio-too-long = This recording is over the limit of { $minutes } minutes.
audio-too-much = With this recording, the film is over the limit of { $minutes } minutes of recordings in all.
audio-no-room = The sound cannot be kept in a temporary file: { $why }
mend-audio-format = Save it as WAV, MP3, M4A, FLAC or Ogg Vorbis. Opus, AMR and WMA are not among those.
mend-audio-path = Give the file's path, relative to the script.
voice-twice = The film has a `voice` of its own, so a scene cannot have another.
voice-too-long = The scene lasts { $scene } s, but its voice takes { $voice } s.
mend-voice-too-long = Leave `secs` out, and the scene will wait for the voice.
wanted-volumes = a table such as {"{"} effects = 0.5, voice = 1, music = 0.8 {"}"}
speaking = Speaking
speech-needs-out = --speak takes `system`, or a command with {"{out}"} where the name of its WAV file goes.
speech-fails = { $program } could not speak “{ $words }” ({ $status }).
speech-hangs = { $program } has not spoken “{ $words }” after { $secs } s, so it was stopped.
speech-no-file = { $program } has ended without writing its sound file.
speech-bad-file = The voice's file is of no use. { $why }
speech-silent = The voice has made only silence of “{ $words }”. It may not know this language.
speech-too-long = With its captions spoken, this would be over the limit of { $minutes } minutes. Give it fewer steps.
speech-nothing = --speak has nothing to read, since every caption has a `voice` already.
mend-speak = The program must take a sentence on standard input, and write a WAV file at {"{out}"}.
mend-speak-in-script = A script cannot start a voice. Give `--speak system` on the command line.
mend-system-voice = On Linux, install espeak-ng. On Windows and macOS, add a voice for this language in the system's settings.
spoken-cell = row { $row }, column { $column }
spoken-point = x { $x }, y { $y }
spoken-pair = { $first }, { $second }
spoken-negative = minus { $number }

## In the window

record-sound = Sound effects
command-mute = sound on or off
hint-sound = sound
sound-on = Sound is on.
sound-off = Sound is off.
record-sound-left-out = A GIF has no sound.
take-pauses-kept = long pauses are kept
take-pauses-cut = long pauses are cut
