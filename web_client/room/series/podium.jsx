/** @import { Series, SeriesView, Total } from "../../net/messages.js" */

import { number } from "../../state/formats.js";
import { t } from "../../state/text.js";
import { nameOf } from "../../ui/name.jsx";
import { championNames, shortList } from "./champions.js";
import { pointsText } from "./columns.jsx";
import { teamName } from "./teams.jsx";

/** Who won a series, or null if nobody has. @param {SeriesView | Series | null | undefined} series @param {string} [me] */
export function championTitle(series, me) {
  const champions = series?.champions.find((title) => title.series === series.number);
  if (!champions) return null;
  const count = champions.teams.length || champions.people.length;
  const alone = champions.teams.length === 0 && count === 1;
  if (alone && champions.people[0].player === me) return t("series-you-champion");
  const names = championNames(champions);
  return count === 1 ? t("series-champion", { names }) : t("series-champions", { names });
}

/** @typedef {{series: SeriesView | Series | null | undefined, totals: Total[]}} Standings */

/** The first three places of a series: its teams', if it has teams. @param {Standings} standings */
export function podiumOf({ series, totals }) {
  const namesOf = (/** @type {string[]} */ players) =>
    shortList(totals.filter(({ player }) => players.includes(player)).map(nameOf));
  const entrants = series?.teams.length
    ? series.teams.map((line) => ({
        ...line,
        name: teamName(line.team),
        detail: namesOf(line.players),
      }))
    : totals
        .filter(({ removed }) => !removed)
        .map((line) => ({ ...line, name: nameOf(line), detail: "" }));
  return entrants.filter(({ place }) => place && place <= 3);
}

/** @param {Standings} props */
export function Podium(props) {
  const entrants = podiumOf(props);
  /** @param {number} place */
  const step = (place) => {
    const sharing = entrants.filter((entrant) => entrant.place === place);
    if (sharing.length === 0) return null;
    const { points, detail } = sharing[0];
    return (
      <li class={`step-${place}`}>
        <b>
          <bdi translate={false}>{shortList(sharing.map(({ name }) => name))}</bdi>
        </b>
        {sharing.length === 1 && detail && <small translate={false}>{detail}</small>}
        <small>{t("series-points", { count: points, points: pointsText(points) })}</small>
        <span class="step">{number(place)}</span>
      </li>
    );
  };
  return (
    <ol class="podium" aria-label={t("series-podium")}>
      {[1, 2, 3].map(step)}
    </ol>
  );
}
