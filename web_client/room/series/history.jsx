// A series' past: its rounds, and the champions of the series before it.

import { dateTime } from "../../state/formats.js";
/** @import { RoomView, RoundView, SeriesView } from "../../net/messages.js" */
import { useApp } from "../../state/hooks.js";
import { t } from "../../state/text.js";
import { Button } from "../../ui/button.jsx";
import { betweenRaces, useRole } from "../role.js";
import { championNames } from "./podium.jsx";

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

/** Every round that has ended, the latest first. @param {{room: RoomView, rounds: RoundView[]}} props */
export function RoundHistory({ room, rounds }) {
  const { isHost } = useRole();
  if (rounds.length === 0) return null;
  const badge = (/** @type {string} */ words) => <span class="badge plain">{words}</span>;
  /** @param {RoundView} round */
  const line = ({ race, number, ended_at, void: voided, closed_early, typed_seed }) => {
    const uncounted = voided ? t("round-voided") : t("round-unplayed");
    const voidable = number && (!room.options.knockout || number === room.series?.played);
    return (
      <li key={race}>
        <span class="member">
          <a href={`/race/${race}`}>{number ? t("round-number", { round: number }) : uncounted}</a>
          <span class="muted small">{dateTime(ended_at)}</span>
          {closed_early && badge(t("round-closed-early"))}
          {typed_seed && badge(t("round-known-deal"))}
        </span>
        {isHost && voidable && <VoidButton round={number} race={race} />}
      </li>
    );
  };
  return (
    <ul class="rounds scroller" aria-label={t("round-list")}>
      {rounds.toReversed().map(line)}
    </ul>
  );
}

/** @param {{series: SeriesView}} props */
export function PastChampions({ series }) {
  const past = series.champions.filter((champions) => champions.series !== series.number);
  if (past.length === 0) return null;
  return (
    <>
      <h3>{t("series-past")}</h3>
      <ul class="champions small">
        {past.toReversed().map((champions) => (
          <li>
            {t("series-past-line", { number: champions.series, names: championNames(champions) })}
          </li>
        ))}
      </ul>
    </>
  );
}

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
