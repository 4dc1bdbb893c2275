/** @import { RaceView } from "../../messages.js" */
/** @import { RoomProps } from "../panels.js" */
import { useAnswer, useApp, useStandings } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { rulesOf } from "../../table/rules.js";
import { dayName } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { DailyShare } from "../daily-share.js";
import { Heading } from "../heading.js";
import { NextStep } from "../next-step.js";
import { RoomPanels } from "../panels.js";
import { ResultLinks } from "../result-links.js";
import { RoomButtons } from "../room-buttons.js";
import { championTitle, Podium } from "../series/podium.js";
import { headline } from "./headline.js";
import { OutcomePanel } from "./outcome.js";
import { RaceShare } from "./race-share.js";
import { RankingPanel } from "./ranking.js";
import { DailyButtons, PracticeButtons } from "./solo-buttons.js";

/** What a game played alone was, and what it counted for. @param {RaceView} race */
function soloWords({ day, ranked, counts = true, options: { suits } }) {
  if (!day) return counts ? t("results-practice", { suits }) : t("results-uncounted");
  const values = { day: dayName(day), suits };
  return ranked ? t("results-daily", values) : t("results-daily-unranked", values);
}

/** A room after its race. @param {RoomProps} props */
export function Results({ room, entry }) {
  const { session } = useApp();
  const race = /** @type {RaceView} */ (room.race);
  const players = useStandings();
  const mine = players.find(({ seat }) => seat === session.seat);
  const { answer: outcome } = useAnswer(mine ? { t: "get_outcome", race: race.id } : null);
  const champion = championTitle(room, session.player);
  const [mood, title] = champion
    ? /** @type {const} */ (["win", champion])
    : headline(players, rulesOf(race.options).goal, mine);
  const projected = players.some(({ time_ms }) => time_ms > (race.ends_at ?? 0) - race.starts_at);
  const { solo, hosted } = room.mode;
  const { suits } = race.options;
  const streak = outcome?.profile.stats.find((stats) => stats.suits === suits)?.daily_streak ?? 0;
  // Among friends, my own record is worth a panel only when this race has changed it.
  const record = outcome && (!hosted || outcome.new_best || outcome.unlocked.length > 0);
  const note = [
    race.ending !== "all_done" && !champion && [h("span", null, t(`ending-${race.ending}`)), " "],
    solo ? soloWords(race) : h(NextStep, { room }),
  ];
  const soloButtons = race.day ? DailyButtons : PracticeButtons;
  return [
    h(
      Heading,
      { mood, title, note },
      solo ? h(soloButtons, { race }) : h(RoomButtons, { room, entry }),
    ),
    h(RoomPanels, {
      room,
      entry,
      first: [
        champion && h("section", { class: "panel news" }, h(Podium, { room })),
        players.length > 0 &&
          h(RankingPanel, { title: t("results-title"), race, players, mine, projected }),
      ],
      second: h(ResultLinks, { result: { ...race, race: race.id } }),
      aside: [
        race.day &&
          mine &&
          h(DailyShare, { ...mine, day: race.day, suits, streak, counts: race.ranked }),
        record && h(OutcomePanel, { outcome, race }),
        !solo && mine && h(RaceShare, { room, entry, players, mine }),
      ],
    }),
  ];
}
