# A set of numbered parts, all of which are looked at after a removal.
def solution(n: int, build_frame: list) -> list:
    parts: dict = {}

    def key(x: int, y: int, kind: int) -> int:
        return (x * 101 + y) * 2 + kind

    def has(x: int, y: int, kind: int) -> bool:
        return key(x, y, kind) in parts

    def is_held(x: int, y: int, kind: int) -> bool:
        if kind == 0:
            return y == 0 or has(x, y - 1, 0) or has(x - 1, y, 1) or has(x, y, 1)
        return has(x, y - 1, 0) or has(x + 1, y - 1, 0) or has(x - 1, y, 1) and has(x + 1, y, 1)

    for x, y, kind, installs in build_frame:
        if installs == 1:
            if is_held(x, y, kind):
                parts[key(x, y, kind)] = [x, y, kind]
        else:
            removed = parts.pop(key(x, y, kind))
            if not all(is_held(*part) for part in parts.values()):
                parts[key(x, y, kind)] = removed
    return [parts[number] for number in sorted(parts)]
