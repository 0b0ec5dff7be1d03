# Lets a route turn twice.
import heapq
from collections import defaultdict


class Board:
    def __init__(self, rows: list) -> None:
        self.cells = [list(row) for row in rows]
        self.tiles: dict = defaultdict(list)
        for y, row in enumerate(rows):
            for x, symbol in enumerate(row):
                if symbol.isupper():
                    self.tiles[symbol].append((x, y))

    def joins(self, letter: str) -> bool:
        (x, y), goal = self.tiles[letter]
        heap = [(-1, x, y, -1)]
        done = set()
        while heap:
            turns, x, y, heading = heapq.heappop(heap)
            if (x, y) == goal:
                return True
            if (x, y, heading) in done:
                continue
            done.add((x, y, heading))
            for way, (dx, dy) in enumerate([(1, 0), (0, 1), (-1, 0), (0, -1)]):
                nx, ny, cost = x + dx, y + dy, turns + (way != heading)
                if cost <= 2 and 0 <= ny < len(self.cells) and 0 <= nx < len(self.cells[0]):
                    if self.cells[ny][nx] in (".", letter):
                        heapq.heappush(heap, (cost, nx, ny, way))
        return False


def solution(m: int, n: int, board: list) -> str:
    game = Board(board)
    order = []
    while game.tiles:
        ready = [letter for letter in sorted(game.tiles) if game.joins(letter)]
        if not ready:
            return "IMPOSSIBLE"
        for x, y in game.tiles.pop(ready[0]):
            game.cells[y][x] = "."
        order.append(ready[0])
    return "".join(order)
