/** @import { RaceView } from "../../messages.js" */
/** @import { RoomProps } from "../panels.js" */
import { useApp, useStandings } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { LessonOffer } from "../../race/lesson/offer.js";
import { reviewAddress } from "../../race/replay/addresses.js";
import { WatchScreen } from "../../race/watch-screen.js";
import { Button } from "../../ui/button.js";
import { duration, ordinal } from "../../ui/words.js";
import { h, useState } from "../../vendor/preact.js";
import { Heading } from "../heading.js";
import { RoomPanels } from "../panels.js";
import { ResultTable } from "../result-table.js";
import { RaceShare } from "../results/race-share.js";
import { useRole } from "../role.js";
import { JoinButton, LeaveButton } from "../room-buttons.js";
import { timeLimit } from "../rules.js";
import { comingRound, factLine, roomTitle, roundTitle } from "../titles.js";
import { LastRound } from "./last-round.js";
import { CloseRoundButton, PlayButton } from "./round-buttons.js";
import { TimeLeft } from "./time-left.js";

/** A challenge while its round is open: before my attempt, and after it. @param {RoomProps} props */
export function OpenRound({ room, entry }) {
  const { seat } = useApp().session;
  const { me, hosting } = useRole();
  const [watching, setWatching] = useState(false);
  const race = /** @type {RaceView} */ (room.race);
  const players = useStandings();
  const mine = players.find((player) => player.seat === seat);
  const round = roundTitle(room, comingRound(room));
  const look = "primary large";
  const mainButton = () => {
    if (!me) return h(JoinButton, { room, entry, look, words: t("challenge-join") });
    if (!mine) return h(PlayButton, { race });
    const href = reviewAddress(race.id, mine.seat);
    return h(Button, { look: "large", icon: "book", href }, t("results-review"));
  };
  const standing = mine
    ? t("challenge-standing", { place: ordinal(mine.place), count: players.length })
    : me && t("challenge-your-turn", { limit: duration(timeLimit(race.options)) });
  const played = h(
    "section",
    { class: "panel news" },
    h("h2", null, t("challenge-so-far")),
    standing && h("p", null, standing),
    players.length === 0
      ? h("p", { class: "muted" }, t("challenge-nobody-yet"))
      : h(ResultTable, {
          players,
          rankBy: race.options.rank_by,
          label: t("challenge-so-far"),
          live: true,
        }),
    race.typed_seed && h("p", { class: "caution small" }, t("challenge-known-deal")),
    h("p", { class: "muted small" }, t("challenge-secret")),
    h(
      "div",
      { class: "actions spread" },
      mine?.status === "won" &&
        players.length > 1 &&
        h(
          Button,
          { icon: "eye", pressed: watching, onClick: () => setWatching(!watching) },
          t("challenge-watch"),
        ),
      hosting && h(CloseRoundButton, { key: race.id, room, race }),
    ),
  );
  return [
    h(
      Heading,
      {
        mood: mine ? "idle" : "happy",
        title: roomTitle(room, hosting),
        note: [
          h("span", null, factLine([round, t("count-suits", { count: race.options.suits })])),
          h("br", null),
          h(TimeLeft, { closesAt: race.ends_at ?? 0 }),
        ],
      },
      mainButton(),
      h(LeaveButton, null),
    ),
    me && !mine && h(LessonOffer, null),
    watching && mine?.status === "won" && h(WatchScreen, null),
    h(RoomPanels, {
      room,
      entry,
      first: played,
      second: room.last_race && h(LastRound, { race: room.last_race }),
      aside: mine && h(RaceShare, { room, entry, players, mine }),
    }),
  ];
}
