/** @import { Placing, RaceView } from "../../messages.js" */
/** @import { RoomProps } from "../panels.js" */
import { t } from "../../app/text.js";
import { rulesOf } from "../../table/rules.js";
import { nameOf } from "../../ui/name.js";
import { ordinal } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { useSharedOrigin } from "../result-links.js";
import { gameLines, SharePanel } from "../share-panel.js";
import { factLine } from "../titles.js";

const MEDALS = ["🥇", "🥈", "🥉"];

/**
 * My race to paste into a chat, with the podium if it ended a series. While a challenge's round is
 * open the link invites to it; afterwards it leads to the result.
 * @param {RoomProps & {players: Placing[], mine: Placing}} props
 */
export function RaceShare({ room, entry, players, mine }) {
  const race = /** @type {RaceView} */ (room.race);
  const result = `${useSharedOrigin()}/race/${race.id}`;
  const open = room.phase !== "finished";
  const standing = { place: ordinal(mine.place), count: players.length };
  const podium = (room.series?.over ? room.totals : []).filter(({ place }) => place && place <= 3);
  const title = factLine([
    room.options.title ?? t("share-race"),
    t("count-suits", { count: race.options.suits }),
  ]);
  return h(SharePanel, {
    lines: [
      `🕷️ ${title}`,
      ...gameLines(mine, rulesOf(race.options).goal),
      players.length > 1 && (open ? t("share-place-so-far", standing) : t("share-place", standing)),
      podium.map((total) => `${MEDALS[(total.place ?? 1) - 1]} ${nameOf(total)}`).join("  "),
      open ? entry.invitation?.link : result,
    ],
  });
}
