// A series' past: its rounds, and the series before it.

import { dateTime } from "../../state/formats.js";
/** @import { Champions, RoomView, RoundView, Series } from "../../net/messages.js" */
import { useApp } from "../../state/hooks.js";
import { t } from "../../state/text.js";
import { Button } from "../../ui/button.jsx";
import { betweenRaces, useRole } from "../role.js";
import { championNames } from "./champions.js";

/** @param {{round: number, race: string}} props */
function VoidButton({ round, race }) {
  const app = useApp();
  const onClick = async () => {
    const question = {
      title: t("round-void-question", { round }),
      text: t("round-void-effect"),
      yes: t("round-void-yes"),
    };
    if (await app.confirm(question)) await app.ask({ t: "void_round", round, race });
  };
  const label = t("round-void-label", { round });
  return (
    <Button look="small quiet" label={label} onClick={onClick}>
      {t("round-void")}
    </Button>
  );
}

/** Every round that has ended, the latest first. @param {{table: Series, mayVoid?: boolean}} props */
export function RoundHistory({ table: { history: rounds, knockout, played }, mayVoid = false }) {
  if (rounds.length === 0) return null;
  const badge = (/** @type {string} */ words) => <span class="badge plain">{words}</span>;
  /** @param {RoundView} round */
  const line = ({ race, number, ended_at, void: voided, closed_early, typed_seed }) => {
    const uncounted = voided ? t("round-voided") : t("round-unplayed");
    const voidable = number && (!knockout || number === played);
    return (
      <li key={race}>
        <span class="member">
          <a href={`/race/${race}`}>{number ? t("round-number", { round: number }) : uncounted}</a>
          <span class="muted small">{dateTime(ended_at)}</span>
          {closed_early && badge(t("round-closed-early"))}
          {typed_seed && badge(t("round-known-deal"))}
        </span>
        {mayVoid && voidable && <VoidButton round={number} race={race} />}
      </li>
    );
  };
  return (
    <ul class="rounds scroller" aria-label={t("round-list")}>
      {rounds.toReversed().map(line)}
    </ul>
  );
}

/** @param {Champions} past */
function earlierLine(past) {
  const [number, names] = [past.series, championNames(past)];
  const words = names ? t("series-past-line", { number, names }) : t("series-number", { number });
  return (
    <li key={number}>
      {past.series_id ? <a href={`/series/${past.series_id}`}>{words}</a> : words}
    </li>
  );
}

/** @param {{earlier: Champions[]}} props */
export const EarlierSeries = ({ earlier }) =>
  earlier.length > 0 && (
    <>
      <h3>{t("series-past")}</h3>
      <ul class="champions small">{earlier.toReversed().map(earlierLine)}</ul>
    </>
  );

/** Lets the host give up a series, or clear a finished one away. @param {{room: RoomView}} props */
export function NewSeriesButton({ room }) {
  const app = useApp();
  const { isHost } = useRole();
  if (!isHost || !betweenRaces(room) || !room.series?.played) return null;
  const onClick = async () => {
    const question = {
      title: t("series-reset-question"),
      text: room.series?.over ? t("series-reset-over") : t("series-reset-under-way"),
      yes: t("series-reset-yes"),
    };
    if (await app.confirm(question)) await app.ask({ t: "new_series" });
  };
  return (
    <div class="actions">
      <Button look="small quiet outlined" icon="again" onClick={onClick}>
        {t("series-reset")}
      </Button>
    </div>
  );
}
