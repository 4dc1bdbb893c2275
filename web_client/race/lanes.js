// The race at a glance, in a box of fixed size beside the cards.

import { useApp, useStandings } from "../app/hooks.js";
import { FACE_DOWN_AT_START, RUNS_TO_WIN } from "../table/rules.js";
import { Name } from "../ui/name.js";
import { h, useLayoutEffect, useMemo, useRef, useState } from "../vendor/preact.js";

/** @import { Placing } from "../messages.js" */

/** @param {{ face_down: number }} racer */
export const turned = (racer) => FACE_DOWN_AT_START - racer.face_down;

/** @param {{ runs: number }} props */
export const RunMarks = ({ runs }) =>
  h("span", {
    class: "run-marks",
    role: "img",
    "aria-label": `${runs} of ${RUNS_TO_WIN} runs`,
    style: { "--runs": runs },
  });

/**
 * Looking for a namesake among a hundred is slow, so it is done once and not for every move.
 * @param {{ of: Placing }} props
 */
export function RacerName({ of }) {
  const among = useApp().session.room.value?.race?.racers;
  return useMemo(() => h(Name, { of, among }), [of.seat, among]);
}

/**
 * When not all fit, those who matter to me: myself, the leader, and then by turns my nearest rivals
 * and the next leaders.
 * @param {Placing[]} placed @param {number | null} seat @param {number} room
 */
export function lanesThatFit(placed, seat, room) {
  const mine = Math.max(
    placed.findIndex((racer) => racer.seat === seat),
    0,
  );
  const wanted = placed.flatMap((_, step) => [mine + step, step, mine - step - 1]);
  const chosen = [...new Set(wanted)].filter((index) => placed[index]).slice(0, room);
  return placed.filter((_, index) => chosen.includes(index));
}

export function Lanes() {
  const { seat } = useApp().session;
  const placed = useStandings();
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  const [room, setRoom] = useState(3);
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (list.current);
    const observer = new ResizeObserver(() => {
      const lane = Number.parseFloat(getComputedStyle(element).getPropertyValue("--lane"));
      setRoom(Math.max(Math.floor(element.clientHeight / lane), 1));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const shown = lanesThatFit(placed, seat, room);
  /** @param {Placing} racer @param {number} index */
  const lane = (racer, index) =>
    h(
      "li",
      {
        key: racer.seat,
        class: `lane ${racer.status}${racer.seat === seat ? " mine" : ""}`,
        style: { "--row": index, "--turned": turned(racer) / FACE_DOWN_AT_START },
      },
      h("span", { class: "lane-place" }, racer.place),
      h(RacerName, { of: racer }),
      h(RunMarks, { runs: racer.runs }),
      h(
        "span",
        { class: "lane-turned" },
        racer.status === "racing" ? `${turned(racer)} turned` : racer.status,
      ),
      h("span", { class: "lane-score" }, racer.score),
    );
  return h("ol", { class: "lanes numbers", ref: list, "aria-label": "Standings" }, shown.map(lane));
}
