// Plays the cases on standard input with the page's rules, and prints what they say.

import { readFileSync } from "node:fs";
import { isStuck } from "../../web_client/game/choices.js";
import { Game, openingTable, unseenDeal } from "../../web_client/game/game.js";
import { isWon, score } from "../../web_client/game/rules.js";

const answers = JSON.parse(readFileSync(0, "utf8")).map(({ deal, rules, turns }) => {
  let replay = new Game(openingTable(deal, rules), rules, deal);
  let racer = new Game(openingTable(deal, rules), rules, unseenDeal());
  return turns.map(({ tries, action, table }) => {
    const reasons = tries.map((tried) => racer.fault(tried));
    const predicted = racer.play(action).table;
    racer = racer.learn(action, table);
    replay = replay.play(action);
    const stuck = isStuck(table, rules);
    const step = racer.past?.step ?? null;
    return { reasons, predicted, table: replay.table, score: score(table), won: isWon(table), stuck, step };
  });
});
console.log(JSON.stringify(answers));
