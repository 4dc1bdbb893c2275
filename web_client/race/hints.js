import { useApp } from "../app/hooks.js";
import { describeHint } from "../table/speech.js";
import { useState } from "../vendor/preact.js";

/** @import { Voice } from "./voice.js" */

/**
 * The hint on show, and a function that asks for one. Asking again shows the next best.
 * @param {Voice} voice @param {boolean} allowed
 * @returns {[string | null, () => Promise<void>]}
 */
export function useHints(voice, allowed) {
  const app = useApp();
  const [shown, setShown] = useState({
    number: -1,
    actions: /** @type {string[]} */ ([]),
    index: 0,
  });
  const latest = () => {
    const sitting = app.seat.sitting.value;
    return sitting && sitting.number + sitting.pending.length;
  };

  async function ask() {
    if (!allowed) return voice.say("Hints are off in this room.", "hint");
    const again = shown.number === latest();
    const answer = again ? shown : await app.attempt(app.socket.request({ t: "get_hints" }));
    const table = app.seat.sitting.value?.game.table;
    // A hint for a table that has since changed would mislead.
    if (!answer || !table || answer.number !== latest()) return;
    const { number, actions } = answer;
    const index = again && actions.length ? (shown.index + 1) % actions.length : 0;
    setShown({ number, actions, index });
    if (!actions.length) return voice.say("No useful move found. Try undoing a few.", "hint");
    const among = actions.length > 1 ? ` (${index + 1} of ${actions.length})` : "";
    voice.say(describeHint(table, actions[index]) + among, "hint");
  }

  return [shown.number === latest() ? (shown.actions[shown.index] ?? null) : null, ask];
}
