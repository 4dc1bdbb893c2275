// A series' past: its rounds, and the champions of the series before it.

/** @import { RoomView, RoundView, SeriesView } from "../../messages.js" */
import { useApp } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { Button } from "../../ui/button.js";
import { dateTime } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { betweenRaces, useRole } from "../role.js";
import { championNames } from "./podium.js";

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
  return h(Button, { look: "small quiet", label, onClick }, t("round-void"));
}

/** Every round that has ended, the latest first. @param {{room: RoomView, rounds: RoundView[]}} props */
export function RoundHistory({ room, rounds }) {
  const { hosting } = useRole();
  if (rounds.length === 0) return null;
  const badge = (/** @type {string} */ words) => h("span", { class: "badge plain" }, words);
  /** @param {RoundView} round */
  const line = ({ race, number, ended_at, void: voided, closed_early, typed_seed }) => {
    const uncounted = voided ? t("round-voided") : t("round-unplayed");
    const voidable = number && (!room.options.knockout || number === room.series?.played);
    return h(
      "li",
      { key: race },
      h(
        "span",
        { class: "member" },
        h(
          "a",
          { href: `/race/${race}` },
          number ? t("round-number", { round: number }) : uncounted,
        ),
        h("span", { class: "muted small" }, dateTime(ended_at)),
        closed_early && badge(t("round-closed-early")),
        typed_seed && badge(t("round-known-deal")),
      ),
      hosting && voidable && h(VoidButton, { round: number, race }),
    );
  };
  return h(
    "ul",
    { class: "rounds scroller", "aria-label": t("round-list") },
    rounds.toReversed().map(line),
  );
}

/** @param {{series: SeriesView}} props */
export function PastChampions({ series }) {
  const past = series.champions.filter((champions) => champions.series !== series.number);
  if (past.length === 0) return null;
  return [
    h("h3", null, t("series-past")),
    h(
      "ul",
      { class: "champions small" },
      past
        .toReversed()
        .map((champions) =>
          h(
            "li",
            null,
            t("series-past-line", { number: champions.series, names: championNames(champions) }),
          ),
        ),
    ),
  ];
}

/** Lets the host give up a series, or clear a finished one away. @param {{room: RoomView}} props */
export function NewSeriesButton({ room }) {
  const app = useApp();
  const { hosting } = useRole();
  if (!hosting || !betweenRaces(room) || !room.series?.played) return null;
  const onClick = async () => {
    const question = {
      title: t("series-reset-question"),
      text: room.series?.over ? t("series-reset-over") : t("series-reset-under-way"),
      yes: t("series-reset-yes"),
    };
    if (await app.confirm(question)) await app.ask({ t: "new_series" });
  };
  return h(
    "div",
    { class: "actions" },
    h(Button, { look: "small quiet outlined", icon: "again", onClick }, t("series-reset")),
  );
}
