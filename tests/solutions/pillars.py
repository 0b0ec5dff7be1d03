# Checks everything after each command, and returns tuples.
def is_sound(parts: set) -> bool:
    for x, y, kind in parts:
        if kind == 0:
            held = y == 0 or (x, y - 1, 0) in parts or (x, y, 1) in parts or (x - 1, y, 1) in parts
        else:
            held = (x, y - 1, 0) in parts or (x + 1, y - 1, 0) in parts or {(x - 1, y, 1), (x + 1, y, 1)} <= parts
        if not held:
            return False
    return True


def solution(n: int, build_frame: list) -> list:
    parts: set = set()
    for x, y, kind, _ in build_frame:
        if is_sound(parts ^ {(x, y, kind)}):
            parts ^= {(x, y, kind)}
    return sorted(parts)


if __name__ == "__main__":
    print(solution(int(input()), []))
