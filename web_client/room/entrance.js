/** @import { App } from "../app/app.js" */
/** @import { RoomView } from "../messages.js" */
/** @import { Refused } from "../net/socket.js" */
import { useApp, useSignal } from "../app/hooks.js";
import { recall, remember } from "../app/preferences.js";
import { suitsIn } from "../app/router.js";
import { useEffect, useState } from "../vendor/preact.js";
import { newPractice } from "./practice-dialog.js";

/** @typedef {{url: URL, door: "room" | "watch" | "screen" | "deal" | "practice" | "daily", code?: string}} Address */

const RETRY_MS = 2000;

/** The code or seed in an address, unescaped. @param {Address} address */
export const typedCode = ({ code = "" }) => new URLSearchParams(`code=${code}`).get("code") ?? "";

/** @param {RoomView} room */
export const hostSitsOut = ({ members, host }) =>
  members.some(({ player, seated }) => player === host && !seated);

/**
 * Enter the room that an address names.
 * @param {App} app
 * @param {Address} address
 */
async function enter({ session }, address) {
  const { door, url } = address;
  const code = typedCode(address);
  const on = (/** @type {string} */ rule) =>
    /^(1|true|on|yes)$/i.test(url.searchParams.get(rule) ?? "");
  const suits = suitsIn(url);
  switch (door) {
    case "deal":
      return session.enter({
        t: "practise",
        seed: code,
        suits,
        mixed_runs: on("mixed_runs"),
        deal_on_empty: on("deal_on_empty"),
      });
    case "practice":
      return session.enter({ t: "resume_practice" }).catch((refusal) => {
        if (refusal.code !== "no_practice") throw refusal;
        return session.enter(newPractice());
      });
    case "daily": {
      // An address only resumes. A copied link or a restored tab must not spend the day's attempt.
      const { profile } = await session.socket.request({ t: "get_profile" });
      const begun = profile.stats.some((stats) => stats.suits === suits && stats.daily_played);
      return begun ? session.enter({ t: "play_daily", suits }) : null;
    }
    case "room":
      if (!session.profile.value?.named && recall("room", "") !== code) {
        // Look in first, so that nobody types a name for a dead link.
        const entry = await session.enter({ t: "watch", code });
        if (session.room.value?.kind !== "quick") return entry;
      }
      return session.enter({ t: "join", code });
    default: {
      const entry = await session.enter({ t: "watch", code });
      const room = session.room.value;
      const presenting = door === "screen" && room?.host === session.player && hostSitsOut(room);
      return presenting ? session.enter({ t: "join", code }) : entry;
    }
  }
}

/**
 * Be in the room of this address.
 * @param {Address} address
 * @returns {{inside: boolean, refusal: Refused | null}}
 */
export function useEntrance(address) {
  const app = useApp();
  const { url, door } = address;
  const online = useSignal(app.socket.status) === "open";
  const entry = useSignal(app.session.entry);
  const [tried, setTried] = useState(
    /** @type {{url: URL, refusal: Refused | null} | null} */ (null),
  );
  const [retries, setRetries] = useState(0);
  const there =
    door === "screen"
      ? entry?.code === address.code
      : app.roomAddress === url.pathname + url.search;

  useEffect(() => {
    if (entry && !entry.watching) remember("room", entry.code);
  }, [entry]);

  useEffect(() => {
    if (tried?.url === url) return;
    if (there) return setTried({ url, refusal: null });
    if (!online) return;
    let wanted = true;
    (async () => {
      if (!(await app.mayLeave())) return app.router.go(app.roomAddress, { replace: true });
      try {
        const entered = await enter(app, address);
        if (!wanted) return;
        if (!entered) return app.router.go(`/daily?suits=${suitsIn(url)}`, { replace: true });
        setTried({ url, refusal: null });
        // From here on a reload must resume what I got: a game under way, or a watcher's place.
        const unnamed =
          door === "room" && entered.invitation?.code && !app.session.profile.value?.named;
        if (door !== "screen" && !unnamed) app.router.go(app.roomAddress, { replace: true });
      } catch (error) {
        const refusal = /** @type {Refused} */ (error);
        if (!wanted || refusal.code === "offline") return;
        if (refusal.code !== "unavailable") return setTried({ url, refusal });
        app.session.storing.value = false;
        setTimeout(() => setRetries(retries + 1), RETRY_MS);
      }
    })();
    return () => {
      wanted = false;
    };
  }, [url, online, retries]);

  const refusal = tried?.url === url ? tried.refusal : null;
  return { inside: there || (tried?.url === url && !refusal), refusal };
}
