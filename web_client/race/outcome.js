// What the table says when there is nothing more to play: stuck, pending, won or stopped.

import { useApp, useStandings } from "../app/hooks.js";
import { t } from "../app/text.js";
import { score } from "../table/rules.js";
import { asScore } from "../table/speech.js";
import { Button } from "../ui/button.js";
import { Mascot } from "../ui/mascot.js";
import { ordinal, raceTime } from "../ui/words.js";
import { h } from "../vendor/preact.js";
import { reviewAddress } from "./replay/addresses.js";

/** @import { Table } from "../messages.js" */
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
 * No action is legal.
 * @param {{ onUndo: (() => void) | null, onHint: (() => void) | null, onStop: () => void }} props
 *   What is not on offer is null.
 */
export const Stuck = ({ onUndo, onHint, onStop }) =>
  card("sad", t("outcome-stuck"), onUndo ? t("outcome-stuck-text") : t("outcome-stuck-final"), [
    onUndo && h(Button, { look: "primary", onClick: onUndo }, t("tool-undo")),
    onUndo && onHint && h(Button, { onClick: onHint }, t("tool-hint")),
    h(Button, { look: onUndo ? "" : "primary", onClick: onStop }, t("tool-stop")),
  ]);

/** A hint found nothing that leads anywhere. @param {{ onBack: () => void, onClose: () => void }} props */
export const DeadEnd = ({ onBack, onClose }) =>
  card("sad", t("dead-end-title"), t("dead-end-text"), [
    h(Button, { look: "primary", onClick: onBack }, t("dead-end-back")),
    h(Button, { onClick: onClose }, t("stop-no")),
  ]);

/**
 * My game is over, or will be once the server has stored its last action.
 * @param {{ race: string, stage: Stage, table: Table, othersRace: boolean, onWatch: () => void }} props
 */
export function Ending({ race, stage, table, othersRace, onWatch }) {
  const app = useApp();
  const me = useStandings().find((racer) => racer.seat === app.session.seat);
  if (stage === "pending") return card("waiting", t("outcome-pending"), t("outcome-pending-text"));
  if (stage === "stopping") {
    return card("waiting", t("outcome-stopping"), t("outcome-stopping-text"));
  }
  const points = asScore(score(table));
  const sentences = [
    me?.status === "won"
      ? t("outcome-score-time", { score: points, time: raceTime(me.time_ms) })
      : t("outcome-score", { score: points }),
  ];
  if (othersRace && me) sentences.push(t("outcome-standing", { place: ordinal(me.place) }));
  const onward = othersRace && [
    h(Button, { look: "primary", onClick: onWatch }, t("outcome-watch")),
    me && h(Button, { href: reviewAddress(race, me.seat) }, t("replay-review-mine")),
    h(Button, { onClick: () => app.leave() }, t("outcome-leave")),
  ];
  return stage === "won"
    ? card("win", t("outcome-won", { goal: table.goal }), sentences.join(" "), onward)
    : card("idle", t("outcome-stopped"), sentences.join(" "), onward);
}
