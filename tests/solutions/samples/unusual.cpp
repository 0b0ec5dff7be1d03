// Right, and full of things that logging could disturb.
#include <bits/stdc++.h>
#define rep(i,n) for(int i=0;i<(n);i++)
#define IN(a,b) ((a)>=0&&(a)<5&&(b)>=0&&(b)<5)
#define X first
#define Y second
using namespace std;
typedef long long ll;
struct Node { int r, c, d; bool operator<(const Node& o) const { return d > o.d; } };
struct Bits { unsigned a : 3, b : 2; };
class Priv { int v = 0; public: Priv() = default; Priv(const Priv&) = delete; explicit operator bool() const { return v == 0; } };
struct Link { int v; Link* next; unique_ptr<int> p; };
union U { int a; float b; };
template <class T> constexpr T mx(T a, T b) { return a > b ? a : b; }
constexpr int N = mx(3, 5) > 4 && true ? 5 : 6;
static_assert(N == 5 || N == 6);
template <class T> bool big(T t) { if constexpr (sizeof(T) > 4) return true; else return t > 3 and not (t == 9); }
int grid[N > 2 ? N : 3][5];
vector<int> solution(vector<vector<string>> places) {
    vector<int> ans;
    for (const auto& room : places) {
        Priv pv; Bits bits{1, 1}; U u; u.a = 1; Link l{1, nullptr, nullptr}; l.next = &l; optional<int> opt; bitset<25> bs; int uninit[3]; Node un;
        vector<vector<bool>> vis(5, vector<bool>(5)); array<array<int, 5>, 5> arr{}; stringstream ss("1 2"); int k;
        while (ss >> k) bits.a = k;
        if (pv && !opt && l.next && big(5) && bits.a == 2) opt = 1;
        int n = 3; int vla[n]; vla[0] = 1;
        bool ok = *opt;
        unordered_map<int, int> um; map<pair<int,int>, int> dist; multiset<int> ms; list<int> li; deque<pair<int,int>> dq;
        function<void(int,int)> bfs = [&](int r, int c) -> void {
            priority_queue<Node> pq; pq.push({r, c, 0}); dist.clear(); dist[{r, c}] = 0;
            while (!pq.empty()) {
                auto [y, x, d] = pq.top(); pq.pop();
                if (d >= 2) continue;
                for (auto p : vector<pair<int,int>>{{0,1},{1,0},{0,-1},{-1,0}}) {
                    int ny = y + p.X, nx = x + p.Y;
                    if (!IN(ny, nx)) continue;
                    if (auto it = dist.find({ny, nx}); it != dist.end()) continue;
                    if (char ch = room[ny][nx] - 'X') { if (ch + 'X' == 'P') ok = false; }
                    else continue;
                    (ny > 2 ? um[0] : um[1])++;
                    vis[ny][nx] = true; bs[ny * 5 + nx] = 1; arr[ny][nx]++; dq.emplace_back(ny, nx);
                    dist[make_pair(ny, nx)] = d + 1; pq.push(Node{ny, nx, d + 1});
                }
            }
        };
        rep(i, 5) rep(j, 5) if (room[i][j] == 'P') bfs(i, j);
        switch (int v = ok) { case 1: { ans.push_back(v); break; } default: goto bad; }
        continue;
        bad: ans.push_back(l.p == NULL || l.p == 0 ? 0 : 5);
    }
    return ans;
}
