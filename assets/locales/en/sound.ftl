sound-left-out = A GIF or a PNG cannot hold sound, so the sound is left out. An .mp4 or an .html page has it.
