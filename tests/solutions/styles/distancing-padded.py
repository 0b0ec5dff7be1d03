class Room:
    def __init__(self, rows: list) -> None:
        self.grid = ["X" * 9] * 2 + ["XX" + "".join(column) + "XX" for column in zip(*rows)] + ["X" * 9] * 2

    def breaks(self, x: int, y: int) -> bool:
        near = sum(self.grid[x + dx][y + dy] == "P" for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)))
        return near > {"P": 0, "O": 1, "X": 4}[self.grid[x][y]]


def solution(places: list) -> list:
    rooms = map(Room, places)
    return [int(not any(map(lambda at: room.breaks(at // 5 + 2, at % 5 + 2), range(25)))) for room in rooms]
