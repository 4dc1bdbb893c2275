/** @import { Placing, RaceView } from "../../net/messages.js" */
/** @import { RoomProps } from "../panels.jsx" */

import { rulesOf } from "../../game/rules.js";
import { ordinal } from "../../state/formats.js";
import { t } from "../../state/text.js";
import { nameOf } from "../../ui/name.jsx";
import { useSharedOrigin } from "../result-links.jsx";
import { gameLines, SharePanel } from "../share-panel.jsx";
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
  return (
    <SharePanel
      lines={[
        `🕷️ ${title}`,
        ...gameLines(mine, rulesOf(race.options).goal),
        players.length > 1 &&
          (open ? t("share-place-so-far", standing) : t("share-place", standing)),
        podium.map((total) => `${MEDALS[(total.place ?? 1) - 1]} ${nameOf(total)}`).join("  "),
        open ? entry.invitation?.link : result,
      ]}
    />
  );
}
