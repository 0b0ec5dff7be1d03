#include <set>
#include <vector>
#define int long long
using namespace std;

set<vector<int>> parts;

bool has(int x, int y, int kind) { return parts.count({x, y, kind}); }

bool isHeld(int x, int y, int kind) {
    if (kind == 0) return y == 0 || has(x, y - 1, 0) || has(x, y, 1) || has(x - 1, y, 1);
    return has(x, y - 1, 0) || has(x + 1, y - 1, 0) || (has(x - 1, y, 1) && has(x + 1, y, 1));
}

vector<vector<int>> solution(int n, const vector<vector<int>> &build_frame) {
    for (auto &command : build_frame) {
        vector<int> part = {command[0], command[1], command[2]};
        if (!parts.erase(part)) parts.insert(part);
        bool isSound = true;
        for (auto &other : parts) isSound = isSound && isHeld(other[0], other[1], other[2]);
        if (!isSound && !parts.erase(part)) parts.insert(part);
    }
    return {parts.begin(), parts.end()};
}
