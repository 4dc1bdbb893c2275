// The solver's win from the last solved table, a move at a time or by itself.

import { useTitle } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { Game } from "../../table/game.js";
import { describeHint } from "../../table/speech.js";
import { Button } from "../../ui/button.js";
import { h, useEffect, useState } from "../../vendor/preact.js";
import { useAnnouncer } from "../announcer.js";
import { useLine } from "../lesson/line.js";
import { TeachingTable } from "../lesson/teaching-table.js";
import { reviewAddress } from "../replay/addresses.js";
import { PlayOn } from "./findings.js";

/** @import { Review } from "../../messages.js" */
/** @import { TimedGame } from "../replay/timed-game.js" */

const STEP_MS = 700;

/** @param {{ review: Review, game: TimedGame, after: number }} props */
export function Solution({ review, game, after }) {
  const announcer = useAnnouncer();
  // This is no race, so any step may be taken back.
  const rules = { ...game.rules, no_peeking: false };
  const line = useLine(() => new Game(game.tables[after], rules, review.deal), announcer);
  const [running, setRunning] = useState(false);
  const { solution } = review;
  const done = line.actions.length;
  const wanted = solution.at(done);
  useTitle(t("solution-title"));
  useEffect(() => {
    if (!running || !wanted) return;
    const timer = setTimeout(() => line.play(wanted), STEP_MS);
    return () => clearTimeout(timer);
  }, [running, done]);

  /** @param {string} action */
  const onPlay = (action) => {
    setRunning(false);
    if (action === wanted || action === "undo") line.play(action);
    else announcer.say(t("basics-other-move"), "hint");
  };
  const steps = solution.length;
  return h(
    TeachingTable,
    {
      game: line.game,
      announcer,
      onPlay,
      suggestion: wanted,
      mood: wanted ? "idle" : "win",
      caption: t("solution-caption", { step: Math.min(done + 1, steps), steps }),
      title: t("solution-title"),
      text: wanted ? describeHint(line.game.table, wanted) : t("solution-won"),
    },
    h(
      Button,
      { look: "quiet", icon: "back", href: reviewAddress(review.race, review.seat) },
      t("review-back"),
    ),
    wanted
      ? [
          h(Button, { look: "rapid", onClick: () => onPlay(wanted) }, t("replay-next")),
          h(
            Button,
            { look: "primary", onClick: () => setRunning(!running) },
            running ? t("replay-pause") : t("replay-play"),
          ),
        ]
      : h(PlayOn, { review, after, look: "primary" }),
  );
}
