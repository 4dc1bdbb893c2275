// The seconds before a race, which reach a tab in the background by its title and by sound.

import { useEffect } from "preact/hooks";
import { rulesOf } from "../game/rules.js";
import { useApp, useNow, useTitle } from "../state/hooks.js";
import { t } from "../state/text.js";
import { Mascot } from "../ui/mascot.jsx";
import { useAlongNote } from "./along.js";
import { Terms } from "./terms.jsx";

/** @import { RaceView } from "../net/messages.js" */

const AUDIBLE_SECONDS = 5;

/** @param {{ race: RaceView, seconds: number }} props */
function Seconds({ race, seconds }) {
  const { sound } = useApp();
  const along = useAlongNote();
  useTitle(t("race-title-countdown", { seconds }));
  useEffect(() => {
    if (seconds <= AUDIBLE_SECONDS) sound.play("tick");
  }, [seconds]);
  return (
    <div class="countdown">
      <p role="alert">{t("countdown-starting")}</p>
      <div class="countdown-seconds" role="timer" translate={false}>
        <span key={seconds}>{seconds}</span>
      </div>
      <p>
        <b>{t("countdown-goal", { goal: rulesOf(race.options).goal })}</b>
      </p>
      <Terms race={race} />
      {along && <p>{along}</p>}
    </div>
  );
}

/** @param {{ race: RaceView | null }} props Null while the deal is still being shuffled. */
export function Countdown({ race }) {
  const now = useNow(100);
  const seconds = race ? Math.ceil((race.starts_at - now) / 1000) : 0;
  if (race && seconds > 0) return <Seconds race={race} seconds={seconds} />;
  return (
    <div class="countdown waiting" role="status">
      <Mascot mood="waiting" />
      <p>{race ? t("countdown-dealing") : t("countdown-shuffling")}</p>
    </div>
  );
}
