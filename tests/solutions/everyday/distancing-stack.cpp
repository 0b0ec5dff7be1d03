// Clears `visited` for each room, and not for each person.
#include <cstring>
#include <stack>
#include <string>
#include <vector>
#define pii pair<int, int>
using namespace std;

int dy[4] = {0, 1, 0, -1}, dx[4] = {1, 0, -1, 0};
bool visited[5][5];

int check(const vector<string> &v) {
    memset(visited, 0, sizeof(visited));
    for (int i = 0; i < 5; i++) {
        for (int j = 0; j < 5; j++) {
            if (v[i][j] != 'P') continue;
            stack<pair<pii, int>> st;
            st.push({{i, j}, 0});
            visited[i][j] = true;
            while (st.size()) {
                pii cur = st.top().first;
                int dist = st.top().second;
                st.pop();
                if (dist == 2) continue;
                for (int k = 0; k < 4; k++) {
                    int ny = cur.first + dy[k], nx = cur.second + dx[k];
                    if (ny < 0 || nx < 0 || ny > 4 || nx > 4) continue;
                    if (visited[ny][nx] || v[ny][nx] == 'X') continue;
                    if (v[ny][nx] == 'P') return 0;
                    visited[ny][nx] = true;
                    st.push({{ny, nx}, dist + 1});
                }
            }
        }
    }
    return 1;
}

vector<int> solution(vector<vector<string>> places) {
    vector<int> answer;
    for (auto place : places) answer.push_back(check(place));
    return answer;
}
