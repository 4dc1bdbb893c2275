/** @import { ProgressChart } from "../../net/messages.js" */

import { useState } from "preact/hooks";
import { SuitChoice } from "../../race/suit-choice.jsx";
import { date, percent } from "../../state/formats.js";
import { useAnswer } from "../../state/hooks.js";
import { preferences } from "../../state/preferences.js";
import { refusalText } from "../../state/refusal.js";
import { t } from "../../state/text.js";
import { Choice } from "../../ui/fields.jsx";

/** @typedef {ProgressChart["points"][number]} ChartPoint */
/** @typedef {{read: (point: ChartPoint, index: number, all: ChartPoint[]) => number | null, write: (value: number) => string}} Measure */

/** A win rate is taken over at least this many games, or each point would be all or nothing. */
const GAMES_IN_A_RATE = 10;

/** @type {Measure["read"]} */
function winRate(_, index, all) {
  let [games, wins] = [0, 0];
  for (let at = index; at >= 0 && games < GAMES_IN_A_RATE; at--) {
    games += all[at].games;
    wins += all[at].wins;
  }
  return wins / games;
}

const whole = (/** @type {number} */ value) => String(Math.round(value));

/** @type {Record<string, Measure>} */
const MEASURES = {
  score: { read: (point) => point.mean_score, write: whole },
  wins: { read: winRate, write: percent },
  rating: { read: (point) => point.rating, write: whole },
};

/** How my games have gone, from the first to the latest. @param {{sprint: boolean}} props */
export function Progress({ sprint }) {
  const [suits, setSuits] = useState(preferences.suits.value);
  const [measure, setMeasure] = useState("score");
  const { answer, refusal } = useAnswer({ t: "get_progress", suits, sprint });
  const { read, write } = MEASURES[measure];
  const line = (answer?.points ?? []).flatMap((point, index, all) => {
    const value = read(point, index, all);
    return value === null ? [] : [{ at: point.at, value }];
  });
  const instead = refusal ? refusalText(refusal) : answer && t("progress-too-few");
  return (
    <section class="panel">
      <h2>{sprint ? t("progress-title-sprint") : t("progress-title")}</h2>
      <SuitChoice value={suits} onChange={setSuits} />
      {line.length > 1 ? (
        <Plot line={line} write={write} name={t(`progress-measure-${measure}`)} />
      ) : (
        <p class="career-plot empty muted">{instead}</p>
      )}
      <Choice
        label={t("progress-measure")}
        value={measure}
        choices={Object.keys(MEASURES).map(
          (name) => /** @type {const} */ ([name, t(`progress-measure-${name}`)]),
        )}
        onChange={(name) => setMeasure(`${name}`)}
      />
    </section>
  );
}

/**
 * Each point covers the same number of games, so the points are evenly spaced.
 * @param {{line: {at: number, value: number}[], write: Measure["write"], name: string}} props
 */
function Plot({ line, write, name }) {
  const values = line.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const [first, last] = [line[0], line[line.length - 1]];
  const places = values.map((value, index) => {
    const height = high > low ? (value - low) / (high - low) : 0.5;
    return `${(100 * index) / (values.length - 1)} ${100 - 100 * height}`;
  });
  const label = t("progress-label", { name, first: write(first.value), last: write(last.value) });
  return (
    <div class="career-plot numbers" role="img" aria-label={label}>
      <div class="career-heights">
        {(high > low ? [high, low] : [high]).map((value) => (
          <span>{write(value)}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="levels" d="M0 0h100M0 50h100M0 100h100" />
        <path class="area" d={`M0 100L${places.join("L")}V100z`} />
        <path class="line" d={`M${places.join("L")}`} />
      </svg>
      <div class="career-dates">
        {[first, last].map(({ at }) => (
          <bdi>{date(at)}</bdi>
        ))}
      </div>
    </div>
  );
}
