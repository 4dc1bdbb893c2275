// The seconds before a race, which reach a tab in the background by its title and by sound.

import { useApp, useNow } from "../app/hooks.js";
import { Mascot } from "../ui/mascot.js";
import { count } from "../ui/words.js";
import { h, useEffect } from "../vendor/preact.js";

/** @import { RaceView } from "../messages.js" */

const AUDIBLE_SECONDS = 5;

/** @param {{ race: RaceView | null }} props Null while the deal is still being shuffled. */
export function Countdown({ race }) {
  const { sound } = useApp();
  const now = useNow(100);
  const seconds = race ? Math.max(Math.ceil((race.starts_at - now) / 1000), 0) : 0;

  useEffect(() => {
    if (!seconds) return;
    document.title = `Starting in ${seconds} · Spider Race`;
    if (seconds <= AUDIBLE_SECONDS) sound.play("tick");
  }, [seconds]);

  if (!race || !seconds) {
    return h(
      "div",
      { class: "countdown waiting", role: "status" },
      h(Mascot, { mood: "waiting" }),
      h("p", null, race ? "Dealing…" : "Shuffling…"),
    );
  }
  const { suits = 1, rank_by, mixed_runs, deal_on_empty } = race.options;
  const terms = [
    count(suits, "suit"),
    rank_by === "time" ? "fastest win takes it" : "fewest moves wins",
    mixed_runs && "mixed runs move",
    deal_on_empty && "deal onto gaps",
  ];
  return h(
    "div",
    { class: "countdown" },
    h("p", { role: "alert" }, "The race is about to start"),
    h("div", { class: "countdown-seconds", role: "timer" }, h("span", { key: seconds }, seconds)),
    h("p", null, terms.filter(Boolean).join(" · ")),
    h(SeedHash, { race }),
  );
}

/** What lets anyone check afterwards that the deal was not changed. @param {{ race: RaceView }} props */
export const SeedHash = ({ race }) =>
  h(
    "p",
    { class: "seed-hash" },
    race.typed_seed && "This deal was chosen by its seed. ",
    race.seed_hash && ["The deal's SHA-256: ", h("code", null, race.seed_hash)],
  );
