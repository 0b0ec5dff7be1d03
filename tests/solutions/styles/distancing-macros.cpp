#include <cstring>
#include <iostream>
#include <string>
#include <vector>
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define INSIDE(v) (0 <= (v) && (v) < 5)
using namespace std;

constexpr int twice(int n) { return 2 * n; }
const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};

bool meets(const vector<string> &room, bool seen[][5], int y, int x, int depth) {
    seen[y][x] = true;
    if (depth > 0 && room[y][x] != 'O') return room[y][x] == 'P';
    if (depth == twice(1)) return false;
    FOR(way, 4) if (INSIDE(y + dy[way]) && INSIDE(x + dx[way]) && !seen[y + dy[way]][x + dx[way]]) {
        if (meets(room, seen, y + dy[way], x + dx[way], depth + 1)) return true;
    }
    return false;
}

vector<int> solution(vector<vector<string>> places) {
    ios::sync_with_stdio(false);
    vector<int> answer;
    for (auto &room : places) {
        bool keeps = true, seen[5][5];
        FOR(y, 5) FOR(x, 5) if (room[y][x] == 'P') {
            memset(seen, 0, sizeof seen);
            keeps &= !meets(room, seen, y, x, 0);
        }
        cout << "keeps " << keeps << '\n';
        answer.push_back(keeps);
    }
    return answer;
}
