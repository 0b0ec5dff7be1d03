// Never looks at the corner of an L.
#include <bits/stdc++.h>
using namespace std;

struct Pos {
    int y, x;
};

vector<string> B;
map<char, vector<Pos>> where;

bool row(int y, int a, int b) {
    for (int x = min(a, b) + 1; x < max(a, b); x++)
        if (B[y][x] != '.') return false;
    return true;
}

bool col(int x, int a, int b) {
    for (int y = min(a, b) + 1; y < max(a, b); y++)
        if (B[y][x] != '.') return false;
    return true;
}

string solution(int m, int n, vector<string> board) {
    B = board;
    where.clear();
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++)
            if (isalpha(B[i][j])) where[B[i][j]].push_back({i, j});
    string answer = "";
    while (true) {
        bool erased = false;
        for (auto it = where.begin(); it != where.end(); ++it) {
            Pos p = it->second[0], q = it->second[1];
            if ((row(p.y, p.x, q.x) && col(q.x, p.y, q.y)) || (col(p.x, p.y, q.y) && row(q.y, p.x, q.x))) {
                B[p.y][p.x] = B[q.y][q.x] = '.';
                answer += it->first;
                where.erase(it);
                erased = true;
                break;
            }
        }
        if (!erased) break;
    }
    return where.empty() ? answer : "IMPOSSIBLE";
}
