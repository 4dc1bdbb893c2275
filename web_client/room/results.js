/** @import { Placing, RaceView, RoomView } from "../messages.js" */
/** @import { Mood } from "../ui/mascot.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { RoomProps } from "./lobby.js" */
import { useAnswer, useApp, useStandings } from "../app/hooks.js";
import { turned } from "../race/lanes.js";
import { Button } from "../ui/button.js";
import { fact } from "../ui/grid.js";
import { Mascot } from "../ui/mascot.js";
import { count, ordinal, raceTime } from "../ui/words.js";
import { h, useState } from "../vendor/preact.js";
import { Call, hosts, Waiting } from "./call.js";
import { RoomPanels } from "./lobby.js";
import { DailyShare, OutcomePanel } from "./outcome.js";
import { PracticeDialog } from "./practice-dialog.js";
import { ResultLinks } from "./result-links.js";
import { ResultTable } from "./result-table.js";

const ENDINGS = {
  all_done: "",
  time_limit: "Time ran out.",
  closing_time: "The closing time after the first win ran out.",
  idle: "The race ended because nobody was still playing.",
  last_call: "The host called the last two minutes.",
  closed: "The room was closed.",
};

/** @param {Placing[]} players @param {Placing | undefined} mine @returns {[Mood, ComponentChildren]} */
export function headline(players, mine) {
  const firsts = players.filter(({ place }) => place === 1);
  if (!mine) {
    return [
      "happy",
      firsts.length === 1 ? [h("bdi", null, firsts[0].name), " came first"] : "A tie for first",
    ];
  }
  const won = mine.status === "won";
  if (players.length === 1)
    return won
      ? ["win", "You won!"]
      : ["idle", mine.runs ? `${mine.runs} of 8 runs cleared` : "Not this time"];
  if (mine.place > 1)
    return [won ? "happy" : "idle", `You came ${ordinal(mine.place)} of ${players.length}`];
  if (firsts.length > 1) return ["happy", "You tied for first"];
  return ["win", won ? "You won the race!" : "You came first!"];
}

/** A room after its race. @param {RoomProps} props */
export function Results({ room, entry }) {
  const app = useApp();
  const race = /** @type {RaceView} */ (room.race);
  const players = useStandings();
  const mine = players.find(({ seat }) => seat === app.session.seat);
  const { answer: outcome } = useAnswer(mine ? { t: "get_outcome", race: race.id } : null);
  const [mood, title] = headline(players, mine);
  const alone = !entry.invitation;
  const open = race.seed !== null;
  const streak = outcome?.profile.stats.find(
    ({ suits }) => suits === race.options.suits,
  )?.daily_streak;
  const finish = () =>
    mine && app.enter({ t: "play_on", game: { race: race.id, seat: mine.seat } });
  const ranking = h(
    "section",
    { class: "panel news" },
    h("header", null, h("h2", null, "Results"), open && h(ParLine, { race, mine })),
    mine && players.length === 1
      ? h(Tally, { mine })
      : h(
          "div",
          { class: "scroller tall", tabIndex: 0, role: "group", "aria-label": "Ranking" },
          h(ResultTable, { players, rankBy: race.options.rank_by }),
        ),
    players.length > 1 &&
      players.some(({ status }) => status !== "won") &&
      h(
        "p",
        { class: "muted small" },
        "Whoever did not finish is ranked by runs, then cards turned, then score.",
      ),
    players.some(({ time_ms }) => time_ms > (race.ends_at ?? 0) - race.starts_at) &&
      h(
        "p",
        { class: "muted small" },
        "The people finished early, so bots and ghosts stand as they would have at the deadline.",
      ),
    open &&
      h(
        "div",
        { class: "actions spread" },
        h(Button, { icon: "eye", href: `/race/${race.id}` }, "Watch the replay"),
        mine &&
          mine.status !== "won" &&
          h(Button, { icon: "cards", onClick: finish }, "Finish this deal"),
      ),
  );
  const hosting = hosts(room, entry, app.session.player);
  return [
    h(
      "header",
      { class: "room-head" },
      h(Mascot, { mood }),
      h(
        "div",
        null,
        h("h1", null, title),
        h(
          "p",
          { class: "muted" },
          ENDINGS[race.ending],
          " ",
          alone ? aloneWords(room) : h(Waiting, { room, hosting }),
        ),
      ),
      alone ? h(AloneAgain, { room }) : h(Call, { room, entry }),
    ),
    h(RoomPanels, {
      room,
      entry,
      first: [ranking, h(ResultLinks, { result: { ...race, race: race.id } })],
      aside: [
        room.kind === "daily" && mine && h(DailyShare, { race, mine, streak: streak ?? 0 }),
        outcome && h(OutcomePanel, { outcome, race }),
      ],
    }),
  ];
}

/** With nobody to rank against, my figures stand alone. @param {{mine: Placing}} props */
const Tally = ({ mine }) =>
  h(
    "dl",
    { class: "facts tally" },
    fact("Score", mine.score),
    fact("Time", raceTime(mine.time_ms)),
    fact("Moves", mine.moves),
    fact("Cards turned", turned(mine)),
  );

/** @param {RoomView} room */
const aloneWords = ({ kind, race, options }) =>
  kind === "daily"
    ? `The daily deal of ${race?.day}, ${count(options.suits, "suit")}. Only your first try counts.`
    : `Practice, ${count(options.suits, "suit")}.`;

/** @param {{race: RaceView, mine?: Placing}} props */
function ParLine({ race, mine }) {
  const { answer: par, refusal } = useAnswer({ t: "get_par", race: race.id });
  const words = () => {
    if (!par) return refusal ? "" : "Working out par…";
    if (par.score === null) return "The solver found no par.";
    const gap = mine?.status === "won" ? mine.score - par.score : null;
    const versus =
      gap === null
        ? ""
        : gap === 0
          ? " · you matched it"
          : gap > 0
            ? ` · you beat it by ${gap}`
            : ` · you were ${-gap} short`;
    return [h("b", null, `Par ${par.score}`), versus];
  };
  return h(
    "p",
    { class: "par muted small", title: "The score of the shortest solution that the solver found" },
    words(),
  );
}

/** After practice or the daily. @param {{room: RoomView}} props */
function AloneAgain({ room }) {
  const app = useApp();
  const [choosing, setChoosing] = useState(false);
  const { suits, mixed_runs, deal_on_empty, winnable } = room.options;
  if (room.kind === "daily") {
    return h(
      "div",
      { class: "call" },
      h(
        Button,
        { look: "primary large", icon: "cup", href: `/daily?suits=${suits}` },
        "Leaderboard",
      ),
      h(
        Button,
        { look: "quiet", onClick: () => app.enter({ t: "play_daily", suits, again: true }) },
        "Try again",
      ),
    );
  }
  return h(
    "div",
    { class: "call" },
    h(
      Button,
      {
        look: "primary large",
        icon: "play",
        onClick: () => app.enter({ t: "practise", suits, mixed_runs, deal_on_empty, winnable }),
      },
      "New game",
    ),
    h(
      Button,
      { look: "quiet", onClick: () => app.enter({ t: "resume_practice", restart: true }) },
      "Same deal",
    ),
    h(Button, {
      look: "quiet square",
      icon: "sliders",
      label: "Practice options",
      onClick: () => setChoosing(true),
    }),
    choosing && h(PracticeDialog, { onClose: () => setChoosing(false) }),
  );
}
