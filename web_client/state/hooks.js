/** @import { Answer, Request } from "../net/types.js" */
/** @import { Refused } from "../net/socket.js" */
/** @import { App } from "./app.js" */

import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { isPassing } from "./refusal.js";
import { t } from "./text.js";

const RETRY_MS = 3000;

export const AppContext = createContext(/** @type {App} */ (/** @type {unknown} */ (null)));

export const useApp = () => useContext(AppContext);

export const useRoom = () => useApp().session.room.value;

export const useProfile = () => useApp().session.profile.value;

/** The current race's racers in order, live. */
export const useStandings = () => useApp().session.standings.value;

/**
 * The server's time. The component is drawn again every so often, to keep it current.
 * @param {number} [everyMs]
 */
export function useNow(everyMs = 250) {
  const [, setTick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => setTick({}), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return useApp().socket.clock.now();
}

/**
 * The answer to a request that changes nothing. It is asked again when the request changes, after
 * a reconnect if it is still unanswered, and every few seconds while the server cannot reach its
 * storage. Both fields are null while it waits.
 * @template {Request} R
 * @param {R | null} request null asks nothing
 * @param {unknown} [moment] when this changes it is asked again, and the old answer stays meanwhile
 * @returns {{answer: Answer<R> | null, refusal: Refused | null}}
 */
export function useAnswer(request, moment) {
  const { socket } = useApp();
  const online = socket.status.value === "open";
  const key = JSON.stringify(request);
  const waiting = { key: "", moment, answer: null, refusal: null };
  const [got, setGot] = useState(
    /** @type {{key: string, moment: unknown, answer: Answer<R> | null, refusal: Refused | null}} */ (
      waiting
    ),
  );
  const [retries, setRetries] = useState(0);
  useEffect(() => {
    if (!request || !online || (got.key === key && got.moment === moment && got.answer)) return;
    let wanted = true;
    socket.request(request).then(
      (answer) => wanted && setGot({ key, moment, answer, refusal: null }),
      (refusal) =>
        wanted && refusal.code !== "offline" && setGot({ key, moment, answer: null, refusal }),
    );
    return () => {
      wanted = false;
    };
  }, [key, moment, online, retries]);
  useEffect(() => {
    if (got.key !== key || !isPassing(got.refusal)) return;
    const timer = setTimeout(() => setRetries((count) => count + 1), RETRY_MS);
    return () => clearTimeout(timer);
  }, [key, got]);
  return got.key === key ? got : waiting;
}

/**
 * Name the browser's tab.
 * @param {string} title
 */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? t("tab-title", { title }) : t("site-name");
  }, [title]);
}
