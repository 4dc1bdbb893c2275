import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../state/hooks.js";
import { onChange } from "../state/on-change.js";
import { refusalText } from "../state/refusal.js";
import { t } from "../state/text.js";
import { describeAction, describeEnds } from "../table/speech.js";

/** @import { MyGame } from "../state/live-game.js" */
/** @import { Announcer } from "./announcer.js" */

const CHEER_MS = 2200;

/**
 * Give my own game its words and sounds.
 * @param {Announcer} announcer @param {MyGame | null} mine
 * @returns {boolean} Whether a run has just cleared.
 */
export function useCommentary(announcer, mine) {
  const { liveGame, sound } = useApp();
  const [cheering, setCheering] = useState(false);
  useLayoutEffect(() => {
    const stops = [
      onChange(
        liveGame.rejected,
        (rejected) => rejected && announcer.refuse(refusalText(rejected)),
      ),
      onChange(liveGame.celebrating, (won) => won && sound.play("win")),
      onChange(liveGame.acknowledged, (change) => {
        if (change) announcer.announce(describeAction(change.before, change.action, change.after));
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);

  useEffect(() => {
    if (!mine) return;
    if (!mine.number) sound.play(document.hidden ? "go" : "deal");
    announcer.announce(t("table-your-cards", { ends: describeEnds(mine.game.table) }));
  }, [Boolean(mine)]);

  const runs = mine?.game.table.cleared.length;
  const earlier = useRef(runs);
  useEffect(() => {
    const gained = (runs ?? 0) > (earlier.current ?? Number.POSITIVE_INFINITY);
    earlier.current = runs;
    setCheering(gained);
    if (!gained) return;
    sound.play("clear");
    const timer = setTimeout(() => setCheering(false), CHEER_MS);
    return () => clearTimeout(timer);
  }, [runs]);
  return cheering;
}
