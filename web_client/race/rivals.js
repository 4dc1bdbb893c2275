// What my rivals' progress means for me.

import { useApp, useRoom, useStandings } from "../app/hooks.js";
import { RUNS_TO_WIN } from "../table/rules.js";
import { count } from "../ui/words.js";
import { h, useEffect, useRef } from "../vendor/preact.js";
import { RacerName } from "./lanes.js";

/** @import { Placing, Table } from "../messages.js" */
/** @import { Voice } from "./voice.js" */

/** In a larger field, only a run that takes the lead is news. */
const SMALL_FIELD = 8;

export const ENDINGS = Object.freeze({
  closing_time: "closing",
  last_call: "last call",
  idle: "last minute",
});

/**
 * Every win clears eight runs, so a higher score is just fewer moves.
 * @param {Placing} winner @param {Table} table @param {string} rankBy
 */
export function chase(winner, table, rankBy) {
  if (rankBy === "time") return "First place is taken. Win to place next.";
  const left = winner.moves - 1 - table.moves;
  // With no move to spare, only a deal could still finish the game.
  return left > 0 || (left === 0 && table.deals)
    ? `Win within ${count(left, "move")} to beat ${winner.score}.`
    : `${winner.score} is out of reach. Win to place next.`;
}

/**
 * Shows rivals' runs and wins as they happen. A screen reader hears only the first to reach each
 * count of runs, which is at most eight lines in a race of any size.
 * @param {{ voice: Voice, table: Table, playing: boolean }} props
 */
export function RivalNews({ voice, table, playing }) {
  const { seat } = useApp().session;
  const placed = useStandings();
  const rankBy = useRoom()?.race?.options.rank_by ?? "score";
  const earlier = useRef(placed);
  const record = useRef(0);

  useEffect(() => {
    const runs = new Map(earlier.current.map((racer) => [racer.seat, racer.runs]));
    record.current = Math.max(record.current, ...runs.values());
    earlier.current = placed;
    const rival = placed.find(
      (racer) => racer.seat !== seat && racer.runs > (runs.get(racer.seat) ?? RUNS_TO_WIN),
    );
    if (!rival) return;
    const [won, leads] = [rival.status === "won", rival.runs > record.current];
    const deed = won ? `won with ${rival.score}` : `cleared run ${rival.runs} of ${RUNS_TO_WIN}`;
    if (leads) voice.announce(`${rival.name} ${deed}.`);
    if (!won && !leads && placed.length > SMALL_FIELD) return;
    voice.report([h(RacerName, { of: rival }), ` ${deed}`]);
    voice.sound.play("rival");
  }, [placed]);

  const [leader] = placed;
  return h(
    "p",
    { class: "chase" },
    playing && leader?.status === "won" && chase(leader, table, rankBy),
  );
}
