sound-left-out = GIF와 PNG에는 소리를 담을 수 없어 소리는 뺍니다. .mp4나 .html에는 소리가 들어갑니다.
