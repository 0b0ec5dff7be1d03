PILLAR, BEAM = 0, 1


def is_held(built: set, x: int, y: int, kind: int) -> bool:
    if kind == PILLAR:
        # The floor, a pillar, or either end of a beam. ¦ 바닥, 기둥 위, 또는 보의 한쪽 끝 위.
        return (y == 0
                or (x, y - 1, PILLAR) in built
                or (x, y, BEAM) in built
                or (x - 1, y, BEAM) in built)
    # A pillar under one end, or beams at both ends. ¦ 한쪽 끝이 기둥 위이거나, 양쪽 끝이 모두 보.
    return ((x, y - 1, PILLAR) in built
            or (x + 1, y - 1, PILLAR) in built
            or ((x - 1, y, BEAM) in built
                and (x + 1, y, BEAM) in built))


# The parts that could be resting on this one. ¦ 이 구조물에 기대고 있을 수 있는 구조물들.
def dependants(x: int, y: int, kind: int) -> list:
    if kind == PILLAR:
        return [(x, y + 1, PILLAR),
                (x, y + 1, BEAM), (x - 1, y + 1, BEAM)]
    return [(x, y, PILLAR), (x + 1, y, PILLAR),
            (x - 1, y, BEAM), (x + 1, y, BEAM)]


def solution(n: int, build_frame: list) -> list:
    # A pillar and a beam may start at one point. ¦ 한 점에서 기둥과 보가 함께 시작할 수 있다.
    built: set = set()
    for x, y, kind, installs in build_frame:
        part = (x, y, kind)
        if installs:
            if is_held(built, x, y, kind):
                built.add(part)
        elif part in built:
            # Take it out, and put it back if need be. ¦ 먼저 빼 보고, 무너지면 되돌린다.
            built.remove(part)
            for near in dependants(x, y, kind):
                if near in built and not is_held(built, *near):
                    built.add(part)
                    break
    # In order of x, then y, then kind. ¦ x, y, 종류 순으로 정렬한다.
    return sorted(list(part) for part in built)
