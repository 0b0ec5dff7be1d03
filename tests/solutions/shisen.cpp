#include <algorithm>
#include <map>
#include <string>
#include <vector>
using namespace std;

string order;

string solution(int m, int n, vector<string> board) {
    order.clear();
    map<char, vector<int>> tiles;
    for (int i = 0; i < m * n; i++) {
        if (board[i / n][i % n] >= 'A') tiles[board[i / n][i % n]].push_back(i);
    }
    for (auto tile = tiles.begin(); tile != tiles.end();) {
        char letter = tile->first;
        int r1 = tile->second[0] / n, c1 = tile->second[0] % n, r2 = tile->second[1] / n, c2 = tile->second[1] % n;
        auto isClear = [&](int row, int col) {
            string path = board[row].substr(min(c1, c2), abs(c1 - c2) + 1);
            for (int r = r1; r <= r2; r++) path += board[r][col];
            return path.find_first_not_of(string{'.', letter}) == string::npos;
        };
        if (isClear(r1, c2) || isClear(r2, c1)) {
            board[r1][c1] = board[r2][c2] = '.';
            order += letter;
            tiles.erase(tile);
            tile = tiles.begin();
        } else {
            ++tile;
        }
    }
    return tiles.empty() ? order : "IMPOSSIBLE";
}
