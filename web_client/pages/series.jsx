/** @import { Series } from "../net/messages.js" */

import { standingsOf } from "../game/standings.js";
import { Heading } from "../room/heading.jsx";
import { useSharedOrigin } from "../room/result-links.jsx";
import { RoundHistory } from "../room/series/history.jsx";
import { championTitle, Podium } from "../room/series/podium.jsx";
import { CsvButton, SeriesTables } from "../room/series/tables.jsx";
import { factLine } from "../room/titles.js";
import { useAnswer } from "../state/hooks.js";
import { refusalText } from "../state/refusal.js";
import { t } from "../state/text.js";
import { Loading } from "../ui/empty-state.jsx";
import { Frame } from "../ui/frame.jsx";
import { ShareButton } from "../ui/share.jsx";
import { NotFound } from "./lost.jsx";

/** @param {{table: Series, id: string}} props */
function FinishedSeries({ table, id }) {
  const champion = championTitle(table);
  const { title, hasEnd } = standingsOf(table, []);
  const label = t(title);
  const note = factLine([
    t("series-number", { number: table.number }),
    t("series-after", { played: table.played }),
  ]);
  return (
    <div class="stack series-page">
      <Heading mood={champion ? "win" : "idle"} title={champion ?? label} note={note}>
        <ShareButton look="primary" link={`${useSharedOrigin()}/series/${id}`} />
      </Heading>
      {hasEnd && !table.over && <p class="strip">{t("series-reopened")}</p>}
      {champion && (
        <section class="panel">
          <Podium series={table} totals={table.standings} />
        </section>
      )}
      <section class="panel standings">
        <header>
          <h2>{label}</h2>
          <CsvButton href={`/api/series/${id}/totals.csv`} />
        </header>
        <SeriesTables table={table} totals={table.standings} />
        <RoundHistory table={table} />
      </section>
    </div>
  );
}

/** A finished series, or a room's earlier totals, for anyone who has the link. @param {{id: string}} props */
export function SeriesPage({ id }) {
  const { answer, refusal } = useAnswer({ t: "get_finished_series", series_id: id });
  const content = () => {
    if (answer) return <FinishedSeries table={answer} id={id} />;
    if (!refusal) return <Loading />;
    const text = refusal.code === "malformed" ? t("refusal-no_such_series") : refusalText(refusal);
    return <NotFound title={t("series-title")} text={text} />;
  };
  return <Frame title={t("series-title")}>{content()}</Frame>;
}
