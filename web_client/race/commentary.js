import { useApp } from "../app/hooks.js";
import { t } from "../app/text.js";
import { describeAction, describeEnds } from "../table/speech.js";
import { refusalText } from "../ui/refusal.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact.js";

/** @import { MyGame } from "./seat.js" */
/** @import { Announcer } from "./announcer.js" */

const CHEER_MS = 2200;

/**
 * Give my own game its words and sounds.
 * @param {Announcer} announcer @param {MyGame | null} mine
 * @returns {boolean} Whether a run has just cleared.
 */
export function useCommentary(announcer, mine) {
  const { seat, sound } = useApp();
  const [cheering, setCheering] = useState(false);
  useLayoutEffect(() => {
    const stops = [
      seat.rejected.listen((rejected) => rejected && announcer.refuse(refusalText(rejected))),
      seat.celebrating.listen((won) => won && sound.play("win")),
      seat.acknowledged.listen((change) => {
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
