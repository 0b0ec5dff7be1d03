function solution(places) {
  var answer = []
  for (var k = 0; k < places.length; k++) {
    const people = []
    for (let r = 0; r < 5; r++)
      for (let c = 0; c < 5; c++)
        if (places[k][r][c] === "P") people.push([r, c])
    let keeps = 1
    pairs: for (const [r1, c1] of people) {
      for (const [r2, c2] of people) {
        const distance = Math.abs(r1 - r2) + Math.abs(c1 - c2)
        if (distance === 0 || distance > 2) continue
        else if (distance === 1) keeps = 0
        else if (r1 === r2 || c1 === c2) keeps &= places[k][(r1 + r2) / 2][(c1 + c2) / 2] === "X"
        else keeps &= places[k][r1][c2] === "X" && places[k][r2][c1] === "X"
        if (!keeps) break pairs
      }
    }
    answer.push(keeps)
  }
  return answer
}
