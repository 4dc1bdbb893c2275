// The opening of deal 13, a move at a time, on the real table.

import { useApp, useTitle } from "../app/hooks.js";
import { later } from "../app/later.js";
import { Game, openingTable } from "../table/game.js";
import { SENTENCES, score } from "../table/rules.js";
import { describeAction, describeHint } from "../table/speech.js";
import { Button } from "../ui/button.js";
import { Mascot } from "../ui/mascot.js";
import { Loading, State } from "../ui/state.js";
import { h, useState } from "../vendor/preact.js";
import { CardTable, useLook } from "./card-table.js";
import { useDeal } from "./deal.js";
import { Notices, useVoice } from "./voice.js";

/** @import { Deal } from "../table/game.js" */

const [SEED, SUITS] = /** @type {const} */ (["13", 4]);
const RULES = Object.freeze({ mixed_runs: false, deal_on_empty: false });

const STEPS = Object.freeze([
  {
    action: "2>1",
    title: "Start with the same suit",
    text: "A card goes on any card one rank higher, but only cards of one suit move on together. Put the 4 of clubs on the 5 of clubs.",
  },
  {
    action: "6>4",
    title: "Two places, one right",
    text: "The 9 of hearts fits on either 10. On the 10 of clubs it would pin that card down. On the 10 of hearts it starts a run.",
  },
  {
    action: "8>4",
    title: "Keep building",
    text: "That uncovered a Jack of hearts: remember it. First add the 8 of hearts, for three hearts in a row.",
  },
  {
    action: "4>6x3",
    title: "The run pays off",
    text: "The 10, 9 and 8 are all hearts, so they move as one. Take them by the 10 and put them on the Jack.",
  },
  {
    action: "8>10",
    title: "Another free card",
    text: "The 2 of diamonds goes on the 3 of diamonds. A move within a suit turns a card and costs you no freedom.",
  },
  {
    action: "1>4x2",
    title: "Back to the clubs",
    text: "Moving the hearts turned up a 6 of clubs. Your 5 and 4 go there together, and one more card turns.",
  },
]);

const END = Object.freeze({
  title: "Six cards turned, nothing mixed",
  text: "Now suits must mix. The four hearts on the Queen of clubs turn a card and cost little. The diamonds on the 4 of clubs turn one too, but bury your clubs.",
});

/** @param {{ deal: Deal }} props */
function Lesson({ deal }) {
  const app = useApp();
  const voice = useVoice();
  const { look } = useLook();
  const [games, setGames] = useState([new Game(openingTable(deal), RULES, deal)]);
  const done = games.length - 1;
  const game = games[done];
  const step = STEPS.at(done);
  const actions = STEPS.map(({ action }) => action);

  /** @param {string[]} more */
  const playOn = (...more) =>
    app.enter({ t: "practise", seed: SEED, suits: SUITS, actions: [...actions, ...more] });

  /** @param {string} action */
  const play = (action) => {
    const fault = game.fault(action);
    if (fault) return SENTENCES[fault];
    if (action === "undo") setGames(games.slice(0, -1));
    else if (!step) playOn(action);
    else if (action !== step.action)
      return `Legal, but there is better. ${describeHint(game.table, step.action)}`;
    else {
      const next = game.play(action);
      voice.announce(describeAction(game.table, action, next.table));
      setGames([...games, next]);
    }
    voice.played(action);
    return null;
  };

  const { title, text } = step ?? END;
  return h(
    "main",
    { class: "lesson felt", ...look },
    h(CardTable, {
      table: game.table,
      rules: RULES,
      player: { play, refuse: voice.refuse, announce: voice.announce },
      suggestion: step?.action,
    }),
    h(Notices, { voice }),
    h(
      "section",
      { class: "lesson-card" },
      h(Mascot, { mood: step ? "idle" : "happy" }),
      h(
        "div",
        { "aria-live": "polite" },
        h(
          "p",
          { class: "muted small" },
          step
            ? `Deal 13 · move ${done + 1} of ${STEPS.length}`
            : `Deal 13 · score ${score(game.table)}`,
        ),
        h("h1", null, title),
        h("p", null, text),
      ),
      h(
        "div",
        { class: "actions" },
        h(Button, { look: "quiet", href: "/learn", icon: "back" }, "Learn"),
        h(Button, { disabled: !done, onClick: () => play("undo") }, "Back"),
        step
          ? h(Button, { look: "primary", onClick: () => play(step.action) }, "Show me")
          : h(Button, { look: "primary", onClick: () => playOn() }, "Play on"),
      ),
    ),
  );
}

function DealtLesson() {
  useTitle("A first opening");
  const { deal, problem } = useDeal(SEED, SUITS);
  if (problem)
    return h(
      "main",
      null,
      h(State, { mood: "sad", title: "No cards came", text: problem, page: true }),
    );
  return deal ? h(Lesson, { deal }) : h(Loading, null);
}

export const LessonPage = later(async () => DealtLesson, { sheet: "lesson" });
