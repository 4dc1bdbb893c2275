// What my rivals' progress means for me.

import { useEffect, useRef } from "preact/hooks";
import { rulesOf } from "../game/rules.js";
import { useApp, useRoom } from "../state/hooks.js";
import { t } from "../state/text.js";
import { asScore } from "../table/speech.js";
import { nameOf } from "../ui/name.jsx";
import { rich } from "../ui/rich.jsx";
import { useAlongNote } from "./along.js";
import { RacerName } from "./lanes.jsx";
import { usePlacings } from "./my-clock.jsx";
import { Notice } from "./notices.jsx";

/** @import { Placing, Table } from "../net/messages.js" */
/** @import { Announcer } from "./announcer.js" */

/** In a larger field, only a run that takes the lead is news. */
const SMALL_FIELD = 8;

/**
 * What I need to beat the winner. Every win clears the same number of runs, so a higher score takes
 * fewer moves.
 * @param {Placing} winner @param {Table} table @param {string} rankBy
 */
function chase(winner, table, rankBy) {
  if (rankBy === "time") return t("chase-time");
  const left = winner.moves - 1 - table.moves;
  const score = asScore(winner.score);
  // With no move to spare, only a deal could still finish the game.
  return left > 0 || (left === 0 && table.deals)
    ? t("chase-moves", { moves: left, score })
    : t("chase-lost", { score });
}

/**
 * Shows rivals' runs and wins as they happen. A screen reader hears only the first to reach each
 * count of runs, which is at most eight lines in a race of any size.
 * @param {{ announcer: Announcer, table: Table, playing: boolean }} props
 */
export function RivalNews({ announcer, table, playing }) {
  const { seat } = useApp().session;
  const placed = usePlacings();
  const options = useRoom()?.race?.options;
  const { goal } = rulesOf(options);
  const earlier = useRef(placed);
  const record = useRef(0);

  useEffect(() => {
    const runs = new Map(earlier.current.map((racer) => [racer.seat, racer.runs]));
    record.current = Math.max(record.current, ...runs.values());
    earlier.current = placed;
    const rival = placed.find(
      (racer) => racer.seat !== seat && racer.runs > (runs.get(racer.seat) ?? racer.runs),
    );
    if (!rival) return;
    const [won, leads] = [rival.status === "won", rival.runs > record.current];
    const key = won ? "news-won" : "news-run";
    const values = { score: `${rival.score}`, runs: rival.runs, goal };
    if (leads) announcer.announce(t(key, { ...values, name: nameOf(rival) }));
    if (!won && !leads && placed.length > SMALL_FIELD) return;
    announcer.showNews(rich(key, { ...values, name: <RacerName of={rival} brief /> }));
    announcer.sound.play("rival");
  }, [placed]);

  const along = useAlongNote();
  const [leader] = placed;
  return (
    <div class={along ? "rival-news along" : "rival-news"}>
      <Notice of={announcer.news} />
      <p class="chase">
        {playing &&
          (along ??
            (leader?.status === "won" && chase(leader, table, options?.rank_by ?? "score")))}
      </p>
    </div>
  );
}
