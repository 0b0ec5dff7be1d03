// An arrow function with an undeclared global, debug prints and a top-level call.
const answer = [];

const solution = places => {
  for (room of places) {
    const seat = (r, c) => room[r]?.[c];
    const ways = [[0, 1], [1, 0], [0, -1], [-1, 0]];
    const near = (r, c) => ways.filter(([dr, dc]) => seat(r + dr, c + dc) === "P").length;
    const breaks = (r, c) => (seat(r, c) === "P" && near(r, c) > 0) || (seat(r, c) === "O" && near(r, c) > 1);
    console.log(room);
    answer.push(room.some((row, r) => [...row].some((_, c) => breaks(r, c))) ? 0 : 1);
  }
  return answer;
};

console.log(solution([["POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"]]));
