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

## In the window

record-sound = Sound effects
record-sound-left-out = A GIF has no sound.
take-pauses-kept = long pauses are kept
take-pauses-cut = long pauses are cut
