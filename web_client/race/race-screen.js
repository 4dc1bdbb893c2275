// The whole viewport while I hold a seat: my table, and the race round it.

import { useApp, useRoom, useSignal } from "../app/hooks.js";
import { later } from "../app/later.js";
import { isStuck } from "../table/choices.js";
import { isForTable } from "../table/keyboard.js";
import { isWon, score } from "../table/rules.js";
import { BARE_TABLE } from "../table/view.js";
import { Mascot } from "../ui/mascot.js";
import { h, useEffect, useLayoutEffect, useState } from "../vendor/preact.js";
import { isSolo } from "./at-table.js";
import { CardTable, useLook } from "./card-table.js";
import { useCommentary } from "./commentary.js";
import { Countdown } from "./countdown.js";
import { RaceDialog } from "./dialogs.js";
import { useHints } from "./hints.js";
import { Lanes } from "./lanes.js";
import { Outcome } from "./outcome.js";
import { RivalNews } from "./rivals.js";
import { Stats } from "./stats.js";
import { STROKES, Tool } from "./tools.js";
import { Notices, useVoice } from "./voice.js";

/** @import { RaceView, RoomView } from "../messages.js" */
/** @import { Mood } from "../ui/mascot.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { DialogName } from "./dialogs.js" */
/** @import { Stage } from "./outcome.js" */
/** @import { Sitting } from "./seat.js" */

const Sidelines = later(async () => (await import("./watch-screen.js")).Sidelines, {
  sheet: "watch",
});

/** @param {{ chat?: ComponentChildren }} props */
export function RaceScreen({ chat }) {
  const room = useRoom();
  const race = room?.shuffling ? null : (room?.race ?? null);
  const [watched, watch] = useState(/** @type {string | undefined} */ (undefined));
  if (!room) return null;
  if (race && watched === race.id) return h(Sidelines, { chat });
  return h(Race, { key: race?.id, room, race, chat, onWatch: () => watch(race?.id) });
}

/** @param {Sitting | null} sitting @param {string | undefined} status My row's. @returns {Stage} */
function stageOf(sitting, status) {
  if (!sitting) return "waiting";
  if (isWon(sitting.stored.table)) return "won";
  if (sitting.stopped || status === "stopped") return "stopped";
  if (isWon(sitting.game.table)) return "pending";
  if (sitting.pending.includes("stop")) return "stopping";
  return isStuck(sitting.game.table, sitting.game.rules) ? "stuck" : "playing";
}

/** My row's status. Only a change of it draws the screen again, not every rival's move. */
function useMyStatus() {
  const { session } = useApp();
  const read = () => session.rows.value.find(([seat]) => seat === session.seat)?.[2];
  const [status, setStatus] = useState(read);
  useLayoutEffect(() => session.rows.listen(() => setStatus(read())), []);
  return status;
}

/** @param {Record<string, (() => unknown) | false>} shortcuts */
function useShortcuts(shortcuts) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const press = (event) => {
      const act = shortcuts[event.key.toLowerCase()];
      if (!act || event.repeat || event.ctrlKey || event.metaKey || !isForTable(event)) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

/** @param {{ room: RoomView, race: RaceView | null, chat: ComponentChildren, onWatch: () => void }} props */
function Race({ room, race, chat, onWatch }) {
  const app = useApp();
  const voice = useVoice();
  const { look, ...deck } = useLook();
  const latest = useSignal(app.seat.sitting);
  const sitting = latest?.race === race?.id ? latest : null;
  const table = sitting?.game.table ?? BARE_TABLE;
  const stage = stageOf(sitting, useMyStatus());
  const playing = stage === "playing" || stage === "stuck";
  const [solo, practice] = [isSolo(room), room.kind === "practice"];
  const options = race?.options ?? room.options;
  const hintsOn = practice || Boolean(options.hints);
  const [hint, askHint] = useHints(voice, hintsOn);
  const [dialog, open] = useState(/** @type {DialogName | null} */ (null));
  // Counted once, so that a latecomer's lane takes no room from the cards.
  const [lanes] = useState((race?.racers.length ?? 0) > 2 ? 3 : 2);
  const cheering = useCommentary(voice, sitting);

  const title = practice ? "Practice" : solo ? "Daily deal" : "Racing";
  const call = sitting && `${solo || sitting.number ? title : "Go!"} · Spider Race`;
  useEffect(() => {
    if (call) document.title = call;
  }, [call]);

  /** @param {string} action */
  const play = (action) => {
    const reason = app.seat.play(action);
    if (!reason) voice.played(action);
    return reason;
  };
  const undo = () => {
    const reason = playing && play("undo");
    if (reason) voice.refuse(reason);
  };
  const stop = async () => {
    const text = "Your game ends here and keeps its progress. You cannot take it up again.";
    const question = { title: "Stop this game?", text, yes: "Stop", no: "Keep playing" };
    if (playing && (await app.confirm(question)) && app.seat.sitting.value?.race === race?.id) {
      app.seat.play("stop");
    }
  };
  const newGame = () => (solo ? open("new") : app.enter({ t: "practise", suits: options.suits }));
  const mute = () => {
    app.sound.muted = !app.sound.muted;
    voice.say(`Sound ${app.sound.muted ? "off" : "on"}.`, "hint");
  };
  const standings = solo ? undefined : () => open("standings");
  useShortcuts({
    h: playing && askHint,
    n: newGame,
    m: mute,
    s: standings ?? false,
    "?": () => open("keys"),
  });

  /** @type {Partial<Record<Stage, Mood>>} */
  const moods = {
    waiting: "waiting",
    stuck: "sad",
    won: "win",
    playing: cheering ? "happy" : "idle",
  };
  return h(
    "main",
    {
      class: `race felt${solo ? " solo" : ""}`,
      style: { "--lanes": lanes },
      "data-stage": stage,
      "data-pending": sitting?.pending.length,
      ...look,
    },
    h("h1", { class: "unseen" }, title),
    h(CardTable, {
      table,
      rules: options,
      player: { play, refuse: voice.refuse, announce: voice.announce },
      focused: true,
      enabled: playing,
      celebrate: stage === "won",
      suggestion: hint,
    }),
    h(
      "div",
      { class: "tools" },
      h(Tool, {
        label: "Undo",
        shortcut: "Z",
        icon: { strokes: STROKES.undo },
        off: !playing || !sitting?.game.undos,
        onClick: undo,
      }),
      h(Tool, {
        label: "Hint",
        shortcut: "H",
        icon: { strokes: STROKES.hint },
        off: !playing || !hintsOn,
        onClick: () => playing && askHint(),
      }),
      practice
        ? h(Tool, { label: "New", shortcut: "N", icon: { name: "plus" }, onClick: newGame })
        : h(Tool, { label: "Stop", icon: { name: "flag" }, off: !playing, onClick: stop }),
    ),
    h(
      "div",
      { class: "race-bar" },
      h(Mascot, { mood: moods[stage] }),
      h(Stats, { race, table, over: room.phase === "finished", onStandings: standings }),
    ),
    h(
      "div",
      { class: "corner" },
      chat,
      h(Tool, { label: "Menu", icon: { strokes: STROKES.menu }, onClick: () => open("menu") }),
    ),
    !solo &&
      h("aside", { class: "rivals" }, h(Lanes, null), h(RivalNews, { voice, table, playing })),
    stage === "waiting" && h(Countdown, { race }),
    h(
      Notices,
      { voice },
      h(Outcome, {
        stage,
        score: score(table),
        othersRace: !solo && room.phase === "racing",
        onUndo: undo,
        onStop: stop,
        onWatch,
      }),
    ),
    dialog && h(RaceDialog, { name: dialog, open, deck, onStop: playing ? stop : null }),
  );
}
