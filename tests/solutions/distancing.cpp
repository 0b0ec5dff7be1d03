// Macros with everyday names, and a main of its own.
#include <bits/stdc++.h>
#define x first
#define y second
#define read(v) cin >> v
#define json 1
using namespace std;

vector<int> answer;
pair<int, int> ways[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

vector<int> solution(vector<vector<string>> places) {
    for (auto &room : places) {
        int keeps = 1;
        for (int i = 0; i < 25; i++) {
            int near = 0;
            for (auto way : ways) {
                int r = i / 5 + way.x, c = i % 5 + way.y;
                near += r >= 0 && r < 5 && c >= 0 && c < 5 && room[r][c] == 'P';
            }
            char seat = room[i / 5][i % 5];
            if (seat != 'X' && near > (seat == 'P' ? 0 : 1)) keeps = 0;
        }
        cout << "room " << keeps;
        answer.push_back(keeps);
    }
    return answer;
}

int main() {
    int rooms;
    read(rooms);
}
