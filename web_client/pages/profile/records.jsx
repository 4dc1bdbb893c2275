/** @import { Profile, Stats } from "../../net/messages.js" */
/** @import { ComponentChildren } from "preact" */

import { Pips } from "../../race/suit-choice.jsx";
import { clockTime, number } from "../../state/formats.js";
import { t } from "../../state/text.js";
import { LengthChoice } from "../filters.jsx";

/** @type {Record<string, (stats: Stats) => ComponentChildren>} */
const ROWS = {
  games: ({ games }) => number(games),
  wins: ({ wins }) => number(wins),
  streak: ({ streak }) => streak,
  longest: ({ longest_streak }) => longest_streak,
  best: ({ best }) => best && <a href={`/race/${best.race}`}>{best.score}</a>,
  fastest: ({ fastest }) =>
    fastest && <a href={`/race/${fastest.race}`}>{clockTime(fastest.time_ms)}</a>,
  rating: ({ rating }) => rating && Math.round(rating),
  beaten: ({ beaten }) => beaten && t(`level-${beaten}`),
  daily: ({ daily_streak }) => daily_streak,
};

/** My figures for full games, or for sprints. @param {{profile: Profile, sprint: boolean, onSprint: (sprint: boolean) => void}} props */
export function Records({ profile, sprint, onSprint }) {
  const stats = sprint ? profile.sprint_stats : profile.stats;
  const rows = Object.entries(ROWS).filter(([name]) => !sprint || name !== "daily");
  return (
    <section class="panel">
      <header>
        <h2>{t("records-title")}</h2>
        <LengthChoice sprint={sprint} onChange={onSprint} />
      </header>
      <table class="grid records" aria-label={t("records-title")}>
        <thead>
          <tr>
            <td />
            {stats.map(({ suits }) => (
              <th scope="col">
                <Pips suits={suits} />
                {t("count-suits", { count: suits })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, read]) => (
            <tr>
              <th scope="row">{t(`records-row-${name}`)}</th>
              {stats.map((each) => (
                <td>{read(each) ?? "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">{t("records-note")}</p>
    </section>
  );
}
