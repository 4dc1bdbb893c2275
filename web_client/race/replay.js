// Two recorded games side by side, on one clock.

import { useAnswer, useApp } from "../app/hooks.js";
import { isWon, RUNS_TO_WIN, score } from "../table/rules.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { label } from "../ui/name.js";
import { clockTime, count, ordinal, raceTime } from "../ui/words.js";
import { h, useEffect, useMemo, useState } from "../vendor/preact.js";
import { CardTable, useLook } from "./card-table.js";
import { evenlyPaced, Recording } from "./recording.js";

/** @import { RaceFile, RecordedGame } from "../messages.js" */
/** @import { Deal } from "../table/game.js" */
/** @typedef {{ id: string, name: string, actions: [number, string][], player?: RecordedGame }} Entry */
/** @typedef {Entry & { recording: Recording }} Side */

const SPEEDS = Object.freeze([1, 4, 16]);
const TICK_MS = 50;
const PAUSE = "M8 5v14M16 5v14";
/** Par's pace when no player's game lasted long enough to set one. */
const FASTEST_PAR_MS = 400;

/** @param {RecordedGame} player @returns {Entry} */
function entryOf(player) {
  const notes = [ordinal(player.place), label(player)].filter(Boolean).join(", ");
  // The marks isolate the name's direction, as <bdi> would; an <option> holds only text.
  const name = `\u2068${player.name}\u2069 (${notes})`;
  return { id: `${player.seat}`, name, actions: player.actions, player };
}

/** @param {number} length */
function usePlayback(length) {
  const [time, setTime] = useState(0);
  const [speed, setSpeed] = useState(4);
  const [started, setStarted] = useState(false);
  const running = started && time < length;
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setTime((now) => now + TICK_MS * speed), TICK_MS);
    return () => clearInterval(timer);
  }, [running, speed]);
  return {
    time: Math.min(time, length),
    speed,
    setSpeed,
    running,
    toggle() {
      if (time >= length) setTime(0);
      setStarted(!running);
    },
    /** @param {number} to */
    seek(to) {
      setStarted(false);
      setTime(to);
    },
  };
}

/** @param {{ sides: Side[], playback: ReturnType<typeof usePlayback>, length: number }} props */
function Transport({ sides, playback, length }) {
  const { time, running, speed, seek } = playback;
  const times = sides.flatMap((side) => side.recording.times).sort((a, b) => a - b);
  const faster = () => playback.setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]);
  /** @param {string} label @param {Parameters<typeof Icon>[0]} icon @param {() => void} onClick */
  const key = (label, icon, onClick, look = "") =>
    h(Button, { look: `square ${look}`, label, onClick }, h(Icon, icon));
  return h(
    "div",
    { class: "transport numbers" },
    key("Previous move", { name: "back" }, () => seek(times.findLast((at) => at < time) ?? 0)),
    key(
      running ? "Pause" : "Play",
      running ? { strokes: PAUSE } : { name: "play" },
      playback.toggle,
      "primary",
    ),
    key("Next move", { name: "next" }, () => seek(times.find((at) => at > time) ?? length)),
    h("input", {
      type: "range",
      "aria-label": "Time",
      "aria-valuetext": clockTime(time),
      max: length,
      step: "any",
      value: time,
      onInput: (/** @type {Event} */ event) =>
        seek(/** @type {HTMLInputElement} */ (event.target).valueAsNumber),
    }),
    h("span", null, `${clockTime(time)} / ${clockTime(length)}`),
    h(Button, { look: "square", label: `Speed ${speed}×`, onClick: faster }, `${speed}×`),
  );
}

/** @param {{ sides: Side[], seek: (time: number) => void }} props */
function Splits({ sides, seek }) {
  const runs = Array.from({ length: RUNS_TO_WIN }, (_, run) => run);
  /** @param {Side} side @param {number} run */
  const split = (side, run) => {
    const time = side.recording.splits.at(run);
    if (time === undefined) return h("td", { class: "muted" }, "–");
    const first = sides.every((other) => time <= (other.recording.splits.at(run) ?? time));
    return h(
      "td",
      null,
      h(
        Button,
        { look: `quiet small${first ? " first" : ""}`, onClick: () => seek(time) },
        raceTime(time),
      ),
    );
  };
  return h(
    "div",
    {
      class: "splits numbers",
      role: "region",
      "aria-label": "When each run was cleared",
      tabIndex: 0,
    },
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h("th", null, "Splits"),
          runs.map((run) => h("th", null, `Run ${run + 1}`)),
        ),
      ),
      h(
        "tbody",
        null,
        sides.map((side) =>
          h(
            "tr",
            null,
            h("th", { scope: "row" }, side.name),
            runs.map((run) => split(side, run)),
          ),
        ),
      ),
    ),
  );
}

/** @param {{ file: RaceFile, deal: Deal }} props */
export function Replay({ file, deal }) {
  const app = useApp();
  const { look } = useLook();
  const par = useAnswer({ t: "get_par", race: file.race }).answer;
  const { suits, mixed_runs = false, deal_on_empty = false } = file.options;
  const rules = { mixed_runs, deal_on_empty };

  const entries = useMemo(() => {
    const players = file.players.map(entryOf);
    if (!par?.actions.length) return players;
    const length = Math.max(file.players[0].time_ms, par.actions.length * FASTEST_PAR_MS);
    return [
      ...players,
      { id: "par", name: "Par, at an even pace", actions: evenlyPaced(par.actions, length) },
    ];
  }, [par]);
  const [picks, setPicks] = useState(() => {
    const mine = file.players.slice(1).find(({ player }) => player === app.session.player);
    return [`${file.players[0].seat}`, `${(mine ?? file.players[1])?.seat ?? "par"}`];
  });
  const sides = useMemo(
    () =>
      picks
        .flatMap((id) => entries.filter((entry) => entry.id === id))
        .map((entry) => ({ ...entry, recording: new Recording(deal, rules, entry.actions) })),
    [picks, entries],
  );
  const length = Math.max(...sides.map((side) => side.recording.length));
  const playback = usePlayback(length);

  /** @param {Side} side @param {number} index */
  function board({ id, player, recording, actions }, index) {
    const after = recording.playedBy(playback.time);
    const table = recording.tables[after];
    const played = actions.slice(0, after).map(([, action]) => action);
    const playOn = () =>
      app.enter(
        player
          ? { t: "play_on", game: { race: file.race, seat: player.seat }, after }
          : { t: "practise", seed: file.seed, suits, ...rules, actions: played },
      );
    /** @param {Event} event */
    const pick = (event) =>
      setPicks(picks.with(index, /** @type {HTMLSelectElement} */ (event.target).value));
    return h(
      "section",
      { class: "replay-side" },
      h(
        "div",
        { class: "replay-caption numbers" },
        h(
          "select",
          { "aria-label": `${index ? "Second" : "First"} table`, value: id, onChange: pick },
          entries.map((entry) => h("option", { value: entry.id }, entry.name)),
        ),
        h(
          "span",
          null,
          h("b", null, score(table)),
          h("span", { class: "muted" }, ` · ${count(table.moves, "move")}`),
        ),
      ),
      h("div", { class: "side-table felt", ...look }, h(CardTable, { table, rules })),
      h(
        "div",
        { class: "actions" },
        h(Button, { look: "small", disabled: isWon(table), onClick: playOn }, "Play on from here"),
        player &&
          h(
            Button,
            { look: "small quiet", href: `/race/${file.race}/ghost/${player.seat}` },
            "Race this ghost",
          ),
      ),
    );
  }

  return h(
    "div",
    { class: "replay" },
    h("div", { class: "replay-sides" }, sides.map(board)),
    h(Transport, { sides, playback, length }),
    h(Splits, { sides, seek: playback.seek }),
  );
}
