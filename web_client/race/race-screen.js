// The whole viewport while I hold a seat: my table, and the race round it.

import { ConnectionBanner } from "../app/connection.js";
import { useApp, useRoom, useSignal, useTitle } from "../app/hooks.js";
import { preferences } from "../app/preferences.js";
import { t } from "../app/text.js";
import { isStuck } from "../table/choices.js";
import { isWon, rulesOf } from "../table/rules.js";
import { explainFault } from "../table/speech.js";
import { BARE_TABLE } from "../table/view.js";
import { Mascot } from "../ui/mascot.js";
import { h, useLayoutEffect, useState } from "../vendor/preact.js";
import { useAnnouncer } from "./announcer.js";
import { CardTable, useLook } from "./card-table.js";
import { useCommentary } from "./commentary.js";
import { Countdown } from "./countdown.js";
import { RaceDialog } from "./dialogs.js";
import { useHints } from "./hints.js";
import { Lanes } from "./lanes.js";
import { AtMyClock, onClockOf } from "./my-clock.js";
import { Notices } from "./notices.js";
import { DeadEnd, Ending, Stuck } from "./outcome.js";
import { RivalNews } from "./rival-news.js";
import { useShortcuts } from "./shortcuts.js";
import { Stats } from "./stats.js";
import { Terms } from "./terms.js";
import { useTips } from "./tips.js";
import { STROKES, Tool, Tools } from "./tools.js";
import { useWakeLock } from "./wake-lock.js";
import { WatchOthers } from "./watch-screen.js";

/** @import { RaceView, RoomView } from "../messages.js" */
/** @import { Mood } from "../ui/mascot.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { DialogName } from "./dialogs.js" */
/** @import { Stage } from "./outcome.js" */
/** @import { MyGame } from "./seat.js" */

/** @type {Readonly<Partial<Record<Stage, Mood>>>} */
const MOODS = Object.freeze({ waiting: "waiting", stuck: "sad", won: "win" });

/** @param {{ chat?: ComponentChildren }} props */
export function RaceScreen({ chat }) {
  const room = useRoom();
  const { seat } = useApp().session;
  const race = room?.race && !room.shuffling ? onClockOf(room.race, seat) : null;
  const [watched, watch] = useState(/** @type {string | undefined} */ (undefined));
  if (!room) return null;
  if (race && watched === race.id) return h(WatchOthers, { chat });
  return h(Race, { key: race?.id, room, race, chat, onWatch: () => watch(race?.id) });
}

/** @param {MyGame | null} mine @param {string | undefined} status My row's. @returns {Stage} */
function stageOf(mine, status) {
  if (!mine) return "waiting";
  if (isWon(mine.stored.table)) return "won";
  if (mine.stopped || status === "stopped") return "stopped";
  if (isWon(mine.game.table)) return "pending";
  if (mine.pending.includes("stop")) return "stopping";
  return isStuck(mine.game.table, mine.game.rules) ? "stuck" : "playing";
}

/** My row's status. Only a change of it draws the screen again, not every rival's move. */
function useMyStatus() {
  const { session } = useApp();
  const read = () => session.rows.value.find(([seat]) => seat === session.seat)?.[2];
  const [status, setStatus] = useState(read);
  useLayoutEffect(() => session.rows.listen(() => setStatus(read())), []);
  return status;
}

/** @param {RoomView} room */
const titleOf = ({ mode }) =>
  mode.solo || mode.own_clock ? t(`race-title-${mode.name}`) : t("race-title");

/** @param {{ room: RoomView, race: RaceView | null, chat: ComponentChildren, onWatch: () => void }} props */
function Race({ room, race, chat, onWatch }) {
  const app = useApp();
  const announcer = useAnnouncer();
  const look = useLook();
  const latest = useSignal(app.seat.current);
  const mine = latest?.race === race?.id ? latest : null;
  const table = mine?.game.table ?? BARE_TABLE;
  const stage = stageOf(mine, useMyStatus());
  const playing = stage === "playing" || stage === "stuck";
  const { solo, own_clock } = room.mode;
  /** Whether my rivals play at this very moment. */
  const live = !solo && !own_clock;
  const practice = room.mode.name === "practice";
  const options = race?.options ?? room.options;
  const me = race?.racers.find(({ seat }) => seat === app.session.seat);
  const hintsOn = practice || options.hints || Boolean(me?.hints);
  const hints = useHints(announcer, hintsOn);
  const [dialog, open] = useState(/** @type {DialogName | null} */ (null));
  // Counted once, so that a latecomer's lane takes no room from the cards.
  const [lanes] = useState(!practice && (solo || (race?.racers.length ?? 0) > 2) ? 3 : 2);
  const cheering = useCommentary(announcer, mine);
  useTips(announcer, playing ? mine : null);
  useWakeLock(playing || stage === "waiting");
  const title = live && mine?.number === 0 ? t("race-title-go") : titleOf(room);
  useTitle(mine ? title : t("countdown-dealing"));

  /** @param {string} action */
  const play = (action) => {
    const fault = app.seat.play(action);
    if (!fault) announcer.played(action);
    return fault;
  };
  const undo = () => {
    const fault = playing && play("undo");
    if (fault) announcer.refuse(explainFault(fault));
  };
  const stop = async () => {
    const question = {
      title: t("stop-title"),
      text: (race?.ranked && solo) || own_clock ? t("stop-text-attempt") : t("stop-text"),
      yes: t("tool-stop"),
      no: t("stop-no"),
    };
    if (playing && (await app.confirm(question)) && app.seat.current.value?.race === race?.id) {
      app.seat.play("stop");
    }
  };
  const hint = () => playing && hints.ask();
  const newGame = () => {
    if (solo) open("new");
    // Only a running race makes the app ask first, and a stray key must not leave a room.
    else if (app.session.racing) app.enter({ t: "practise", suits: options.suits });
  };
  const toggleSound = () => {
    const { soundOff } = preferences;
    soundOff.value = !soundOff.value;
    announcer.say(soundOff.value ? t("sound-off") : t("sound-on"), "status");
  };
  const standings = practice ? undefined : () => open("standings");
  useShortcuts({ h: hint, n: newGame, m: toggleSound, s: standings, "?": () => open("keys") });

  const canUndo = playing && Boolean(mine?.game.undos);
  function overlay() {
    if (!mine) return h(Countdown, { race });
    if (!playing) {
      return h(Ending, {
        race: mine.race,
        stage,
        table,
        othersRace: live && room.phase === "racing",
        onWatch,
      });
    }
    if (hints.deadEnd) return h(DeadEnd, { onBack: hints.goBack, onClose: hints.dismiss });
    return (
      stage === "stuck" &&
      h(Stuck, { onUndo: canUndo ? undo : null, onHint: practice ? hint : null, onStop: stop })
    );
  }

  const screen = h(
    "main",
    {
      class: practice ? "race felt alone" : "race felt",
      style: { "--lanes": lanes, "--corner-tools": chat ? 2 : 1 },
      "data-stage": stage,
      "data-pending": mine?.pending.length,
      ...look,
    },
    h("h1", { class: "unseen" }, titleOf(room)),
    h(CardTable, {
      table,
      rules: rulesOf(options),
      player: { play, refuse: announcer.refuse, announce: announcer.announce },
      focused: true,
      enabled: playing,
      celebrate: stage === "won",
      suggestion: hints.action,
    }),
    h(
      "div",
      { class: "race-foot" },
      h(Notices, { announcer }, h(ConnectionBanner, null)),
      h(Tools, {
        playing,
        canUndo,
        onUndo: undo,
        onHint: hintsOn ? hint : null,
        onHelp: () => open("help"),
        onNew: practice ? newGame : null,
        onStop: stop,
      }),
    ),
    h(
      "div",
      { class: "race-bar" },
      h(Mascot, { mood: MOODS[stage] ?? (cheering ? "happy" : "idle") }),
      h(Stats, {
        race,
        table,
        over: room.phase === "finished" || Boolean(me?.over),
        onStandings: standings,
      }),
    ),
    h(
      "div",
      { class: "corner" },
      chat,
      h(Tool, {
        label: t("tool-menu"),
        icon: { strokes: STROKES.menu },
        onClick: () => open("menu"),
      }),
    ),
    practice
      ? race &&
          h(
            "div",
            { class: "practice-caption" },
            h("b", null, titleOf(room)),
            h(Terms, { race, solo }),
          )
      : h(
          "aside",
          { class: "rivals", "aria-label": t("lanes-title") },
          h(Lanes, null),
          h(RivalNews, { announcer, table, playing }),
        ),
    overlay(),
    dialog && h(RaceDialog, { name: dialog, room, open, onStop: playing ? stop : null }),
  );
  return race && !live && !practice ? h(AtMyClock, { race, dealt: mine !== null }, screen) : screen;
}
