/** @import { RaceView } from "../messages.js" */
/** @import { RoomProps } from "./panels.js" */
import { useApp } from "../app/hooks.js";
import { t } from "../app/text.js";
import { WatchScreen } from "../race/watch-screen.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact.js";
import { ChatPanel } from "./chat/chat.js";
import { Heading } from "./heading.js";
import { LastCallButton } from "./host-buttons.js";
import { MembersPanel } from "./members-panel.js";
import { useRole } from "./role.js";
import { JoinButton, LeaveButton } from "./room-buttons.js";
import { comingRound, factLine, roundTitle } from "./titles.js";

/** A running race, for whoever has no seat in it. @param {RoomProps} props */
export function Watching({ room, entry }) {
  const app = useApp();
  const { me, hosting } = useRole();
  const { latecomers } = room.mode;
  const { options, racers } = /** @type {RaceView} */ (room.race);
  const look = "primary";
  const words = latecomers ? t("room-join") : t("watching-join-next");
  const note = [
    roundTitle(room, comingRound(room)),
    t("count-suits", { count: options.suits }),
    t("members-racers", { count: racers.length }),
    me?.waiting && (latecomers ? t("watching-next-seat") : t("watching-next-race")),
  ];
  const chat = entry.invitation?.code && h(ChatPanel, { room });
  return [
    h(
      Heading,
      { title: t("watching-title"), note: factLine(note) },
      me
        ? !me.waiting && h(Button, { look, onClick: () => app.ask({ t: "sit" }) }, words)
        : h(JoinButton, { room, entry, look, words }),
      h(LastCallButton, { room }),
      h(LeaveButton, null),
    ),
    h(WatchScreen, null),
    hosting ? h("div", { class: "columns even" }, h(MembersPanel, { room }), chat) : chat,
  ];
}
