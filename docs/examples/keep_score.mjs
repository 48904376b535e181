// Total a whole game. Usage: node keep_score.mjs http://127.0.0.1:8000

const sheet = {
  players: ["North", "South"],
  rules: "modern",
  rounds: [
    { knocker_name: "North", knocker: { deadwood: 0 }, defender: { deadwood: 15 } },
    { outcome: "dead" },
    { winner_name: "South", outcome: "undercut", points_before_bonus: 12 },
    { knocker_name: "North", knocker: { deadwood: 8 }, defender: { deadwood: 26 } },
    { winner_name: "North", final_points: 54 },
  ],
};
const response = await fetch(`${process.argv[2]}/v1/game`, {
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(sheet),
});
const reply = await response.json();
if (!response.ok) throw new Error(reply.detail);
console.log(reply.explanation.join("\n"));
