import { Frame } from "../app/frame.js";
import { useApp, useNow, useProfile, useSignal } from "../app/hooks.js";
import { recall } from "../app/preferences.js";
import { suitsIn } from "../app/router.js";
import { usualTimeLimit } from "../room/rules.js";
import { Button } from "../ui/button.js";
import { SuitChoice } from "../ui/fields.js";
import { fact } from "../ui/grid.js";
import { Loading } from "../ui/state.js";
import { clockTime, count, duration } from "../ui/words.js";
import { h, useEffect } from "../vendor/preact.js";
import { LiveBoard, pageIn } from "./board.js";

const DAY_MS = 86_400_000;

/** @param {{url: URL}} props */
export function DailyPage({ url }) {
  const app = useApp();
  const suits = suitsIn(url, recall("suits", /** @type {1 | 2 | 4} */ (1)));
  const show = (/** @type {string} */ query) => app.router.go(`/daily?${query}`, { replace: true });
  return h(
    Frame,
    { title: "The daily deal" },
    h(
      "header",
      { class: "page-head" },
      h(
        "div",
        null,
        h("h1", null, "The daily deal"),
        h(
          "p",
          { class: "muted" },
          "The same winnable deal for everyone, each day. Your first try counts.",
        ),
      ),
    ),
    h(
      "div",
      { class: "columns flipped" },
      h(
        "section",
        { class: "panel" },
        h(Today, { suits, onSuits: (suits) => show(`suits=${suits}`) }),
      ),
      h(
        "section",
        { class: "stack", "aria-label": "Today’s leaderboard" },
        h(LiveBoard, {
          board: "daily",
          suits,
          page: pageIn(url),
          onPage: (page) => show(`suits=${suits}&page=${page}`),
          empty: "Nobody has played this deal yet today.",
        }),
      ),
    ),
  );
}

/** @param {{suits: 1 | 2 | 4, onSuits: (suits: 1 | 2 | 4) => void}} props */
function Today({ suits, onSuits }) {
  const app = useApp();
  const now = useNow(1000);
  const stats = useProfile()?.stats.find((stats) => stats.suits === suits);
  const online = useSignal(app.socket.status) === "open";
  // Whether I have played changes at midnight, and with every attempt.
  useEffect(() => app.socket.send({ t: "get_profile" }), [online, Math.floor(now / DAY_MS)]);
  if (!stats) return h(Loading, null);
  const date = new Date(now).toLocaleDateString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
  return [
    h("h2", null, date),
    h(SuitChoice, { value: suits, onChange: onSuits }),
    h(
      "dl",
      { class: "facts" },
      fact("Your streak", count(stats.daily_streak, "day")),
      fact("Next deal in", clockTime(DAY_MS - (now % DAY_MS))),
    ),
    h(
      Button,
      { look: "primary large", icon: "play", onClick: () => app.enter({ t: "play_daily", suits }) },
      stats.daily_played ? "Back to your attempt" : "Play today’s deal",
    ),
    h(
      "p",
      { class: "muted small" },
      !stats.daily_played &&
        `The clock starts as you press, and you have ${duration(usualTimeLimit({ suits }))}. `,
      "The day ends at midnight UTC. Its seed, par and replays open soon after.",
    ),
  ];
}
