#include <algorithm>
#include <map>
#include <string>
#include <vector>
using namespace std;

char grid[102][102];

bool isClear(char letter, int x1, int y1, int x2, int y2) {
    if (x1 > x2) swap(x1, x2);
    if (y1 > y2) swap(y1, y2);
    for (int x = x1; x <= x2; x++)
        for (int y = y1; y <= y2; y++)
            if (grid[x][y] != '.' && grid[x][y] != letter) return false;
    return true;
}

string solution(int m, int n, vector<string> board) {
    map<char, vector<pair<int, int>>> tiles;
    map<pair<int, int>, vector<int>> unused;
    bool spare[m][n];
    for (int y = 1; y <= m; y++)
        for (int x = 1; x <= n; x++) {
            grid[x][y] = board.at(y - 1).at(x - 1);
            spare[y - 1][x - 1] = false;
            if (isupper(grid[x][y])) tiles[grid[x][y]].push_back({x, y});
        }
    unused[{0, 0}] = {1};
    string order;
again:
    for (auto &[letter, pair] : tiles) {
        auto [x1, y1] = pair[0];
        auto [x2, y2] = tiles[letter][1];
        if ((isClear(letter, x1, y1, x1, y2) && isClear(letter, x1, y2, x2, y2)) || (isClear(letter, x1, y1, x2, y1) && isClear(letter, x2, y1, x2, y2))) {
            grid[x1][y1] = grid[x2][y2] = '.';
            order.push_back(letter);
            tiles.erase(order.back());
            goto again;
        }
    }
    return tiles.empty() && unused[{0, 0}][0] ? order : "IMPOSSIBLE";
}
