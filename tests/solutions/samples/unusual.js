// Right, and full of things that logging could disturb.
'use strict'
class Q { #items = []; static count = 0; push(x) { this.#items.push(x); Q.count++ } pop() { return this.#items.shift() } get size() { return this.#items.length } }
function* people(room) { for (const [r, line] of room.entries()) for (let c = 0; c < line.length; c++) if (line[c] == 'P') yield {r, c} }
const solution = places => places.map(room => {
  let touched = 0
  const trap = { get x() { touched++; return 1 }, toString() { touched++; return '' } }
  const prox = new Proxy({}, { ownKeys() { touched++; return [] }, get() { touched++ } })
  const cyc = []; cyc.push(cyc)
  const big = 10n ** 30n, sym = Symbol('a'), typed = new Uint8Array(25), wm = new WeakMap()
  let bad = false
  outer: for (const {r, c} of people(room)) {
    const q = new Q, seen = {}
    q.push([r, c, 0])
    seen[[r, c]] = true
    do {
      const [y, x, d] = q.pop()
      ;[[0,1],[1,0],[0,-1],[-1,0]].forEach(([a, b]) => {
        const k = [y + a, x + b]
        if (k in seen || !room[y + a]?.[x + b]) return
        seen[k] ??= true
        typed[(y + a) * 5 + x + b] |= 1
        switch (room[y + a][x + b]) {
          case 'P': bad ||= true; break
          case 'O': d < 1 && q.push([...k, d + 1])
        }
      })
      if (bad) break outer
      else continue
    } while (q.size)
  }
  return touched ? 9 : /^t/.test(`${bad ? `t${1 > 0 ? 'x' : ''}` : 'f'}`) ? 0 : (void 0, 1)
})
