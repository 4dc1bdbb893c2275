/** @import { App } from "./app.js" */
import { site } from "./site.js";

const LOOK_EVERY_MS = 1000;

/**
 * Reload once the server has newer files, at a moment when that interrupts nothing. A server is
 * upgraded by restarting it, so every reconnect is the time to ask.
 * @param {App} app
 */
export function followUpgrades({ socket, session }) {
  let connectedBefore = false;
  let waiting = 0;

  function reloadIfIdle() {
    const phase = session.room.value?.phase;
    const busy =
      phase === "countdown" ||
      phase === "racing" ||
      document.querySelector("dialog[open], .table-cards") ||
      (document.activeElement instanceof HTMLInputElement && document.activeElement.value);
    if (busy || socket.status.value !== "open") return;
    clearInterval(waiting);
    location.reload();
  }

  socket.on("welcome", async () => {
    const reconnected = connectedBefore;
    connectedBefore = true;
    if (!reconnected || !(await isOutdated())) return;
    waiting ||= setInterval(reloadIfIdle, LOOK_EVERY_MS);
  });
}

/** Whether the server's files are no longer this page's. Offline, they count as the same. */
export async function isOutdated() {
  try {
    const answer = await fetch("/static/version");
    return answer.ok && (await answer.text()) !== site.version;
  } catch {
    return false;
  }
}
