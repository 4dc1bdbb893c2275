import { computed, signal } from "@preact/signals";

/** @import { Said } from "../net/messages.js" */
/** @import { Session } from "./session.js" */

const KEPT_LINES = 200;

/**
 * My room's chat, without the lines of players whom I have muted. Unmuting a player brings their
 * earlier lines back.
 * @param {Session} session
 */
export function followChat(session) {
  const { socket, muted, entry } = session;
  const lines = signal(/** @type {Said[]} */ ([]));
  socket.on("chat_history", (history) => {
    lines.value = history.lines;
  });
  socket.on("said", (said) => {
    // A line said just as I came in can be in the history too.
    if (said.number && lines.value.some(({ number }) => number === said.number)) return;
    lines.value = [...lines.value.slice(1 - KEPT_LINES), said];
  });
  entry.subscribe((entered) => {
    if (!entered) lines.value = [];
  });
  const hears = (/** @type {Said} */ { player }) =>
    player === session.player || !(muted.value.includes(player) || muted.value.includes("all"));
  return computed(() => lines.value.filter(hears));
}
