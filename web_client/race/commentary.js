import { useApp } from "../app/hooks.js";
import { describeAction, describeEnds } from "../table/speech.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact.js";

/** @import { Sitting } from "./seat.js" */
/** @import { Voice } from "./voice.js" */

const CHEER_MS = 2200;

/**
 * Give my own game its words and sounds.
 * @param {Voice} voice @param {Sitting | null} sitting
 * @returns {boolean} Whether a run has just cleared.
 */
export function useCommentary(voice, sitting) {
  const { seat, sound } = useApp();
  const [cheering, setCheering] = useState(false);
  useLayoutEffect(() => {
    const stops = [
      seat.rejected.listen((rejected) => rejected && voice.refuse(rejected.message)),
      seat.celebrating.listen((won) => won && sound.play("win")),
      seat.acknowledged.listen((change) => {
        if (change) voice.announce(describeAction(change.before, change.action, change.after));
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);

  useEffect(() => {
    if (!sitting) return;
    if (!sitting.number) sound.play(document.hidden ? "go" : "deal");
    voice.announce(`Your cards: ${describeEnds(sitting.game.table)}`);
  }, [Boolean(sitting)]);

  const runs = sitting?.game.table.cleared.length;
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
