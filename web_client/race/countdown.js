// The seconds before a race, which reach a tab in the background by its title and by sound.

import { useApp, useNow, useTitle } from "../app/hooks.js";
import { t } from "../app/text.js";
import { rulesOf } from "../table/rules.js";
import { Mascot } from "../ui/mascot.js";
import { h, useEffect } from "../vendor/preact.js";
import { Terms } from "./terms.js";

/** @import { RaceView } from "../messages.js" */

const AUDIBLE_SECONDS = 5;

/** @param {{ race: RaceView, seconds: number }} props */
function Seconds({ race, seconds }) {
  const { sound } = useApp();
  useTitle(t("race-title-countdown", { seconds }));
  useEffect(() => {
    if (seconds <= AUDIBLE_SECONDS) sound.play("tick");
  }, [seconds]);
  return h(
    "div",
    { class: "countdown" },
    h("p", { role: "alert" }, t("countdown-starting")),
    h(
      "div",
      { class: "countdown-seconds", role: "timer", translate: false },
      h("span", { key: seconds }, seconds),
    ),
    h("p", null, h("b", null, t("countdown-goal", { goal: rulesOf(race.options).goal }))),
    h(Terms, { race }),
  );
}

/** @param {{ race: RaceView | null }} props Null while the deal is still being shuffled. */
export function Countdown({ race }) {
  const now = useNow(100);
  const seconds = race ? Math.ceil((race.starts_at - now) / 1000) : 0;
  if (race && seconds > 0) return h(Seconds, { race, seconds });
  return h(
    "div",
    { class: "countdown waiting", role: "status" },
    h(Mascot, { mood: "waiting" }),
    h("p", null, race ? t("countdown-dealing") : t("countdown-shuffling")),
  );
}
