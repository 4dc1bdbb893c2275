/** @import { Said } from "../messages.js" */
/** @import { Session } from "./session.js" */
import { Signal } from "./signal.js";

const KEPT_LINES = 200;

/**
 * What is said in my room, less what those say whom I have muted. To hear someone again brings
 * their lines back.
 * @param {Session} session
 */
export function followChat(session) {
  const { socket, muted, entry } = session;
  const heard = new Signal(/** @type {Said[]} */ ([]));
  /** @type {Said[]} */
  let lines = [];
  const hears = (/** @type {Said} */ { player }) =>
    player === session.player || !(muted.value.includes(player) || muted.value.includes("all"));
  const keep = (/** @type {Said[]} */ kept) => {
    lines = kept;
    heard.value = lines.filter(hears);
  };
  socket.on("chat_history", (history) => keep(history.lines));
  socket.on("said", (said) => {
    // A line said just as I came in can be in the history too.
    if (said.number && lines.some(({ number }) => number === said.number)) return;
    keep([...lines.slice(1 - KEPT_LINES), said]);
  });
  muted.listen(() => keep(lines));
  entry.listen((entered) => entered || keep([]));
  return heard;
}
