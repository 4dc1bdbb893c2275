// What the table says when there is nothing more to play: stuck, pending, won or stopped.

import { useApp, useStandings } from "../app/hooks.js";
import { Button } from "../ui/button.js";
import { Mascot } from "../ui/mascot.js";
import { ordinal, raceTime } from "../ui/words.js";
import { h } from "../vendor/preact.js";

/** @import { Mood } from "../ui/mascot.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @typedef {"waiting" | "playing" | "stuck" | "pending" | "stopping" | "won" | "stopped"} Stage */

/** @param {Mood} mood @param {string} title @param {string} text @param {ComponentChildren} [actions] */
const card = (mood, title, text, actions) =>
  h(
    "section",
    { class: "outcome", key: title },
    h(Mascot, { mood }),
    h("div", { role: "alert" }, h("h2", null, title), h("p", { class: "muted" }, text)),
    actions && h("div", { class: "actions" }, actions),
  );

/**
 * @param {{ stage: Stage, score: number, othersRace: boolean, onUndo: () => void, onStop: () => void, onWatch: () => void }} props
 */
export function Outcome({ stage, score, othersRace, onUndo, onStop, onWatch }) {
  const app = useApp();
  const me = useStandings().find((racer) => racer.seat === app.session.seat);
  const onward = othersRace && [
    h(Button, { look: "primary", onClick: onWatch }, "Watch the others"),
    h(Button, { onClick: () => app.leave() }, "Leave"),
  ];
  const standing =
    othersRace && me
      ? ` You are ${ordinal(me.place)} so far, and your result stands if you leave.`
      : "";
  switch (stage) {
    case "stuck":
      return card("sad", "No moves left", "Undo to try another way, or stop here.", [
        h(Button, { look: "primary", onClick: onUndo }, "Undo"),
        h(Button, { onClick: onStop }, "Stop"),
      ]);
    case "pending":
      return card("waiting", "Win pending", "It counts as soon as the server has stored it.");
    case "stopping":
      return card("waiting", "Stopping", "Waiting for the server.");
    case "won": {
      const time = me?.status === "won" ? ` in ${raceTime(me.time_ms)}` : "";
      return card("win", "All eight runs!", `${score} points${time}.${standing}`, onward);
    }
    case "stopped":
      return card("idle", "You stopped", `${score} points.${standing}`, onward);
    default:
      return null;
  }
}
