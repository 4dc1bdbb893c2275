/** @import { RoomView } from "../../messages.js" */
import { useApp, useSignal } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { Tool } from "../../race/tools.js";
import { Dialog } from "../../ui/dialog.js";
import { nameOf } from "../../ui/name.js";
import { h, useEffect, useState } from "../../vendor/preact.js";
import { LastCallButton } from "../host-buttons.js";
import { MemberList } from "../members.js";
import { useRole } from "../role.js";
import { Chat, chatTitle } from "./chat.js";
import { lineText } from "./reactions.js";

/**
 * The chat button on the card table. A new line shows beside it for a moment, and its dialog also
 * holds what a racing host may need.
 * @param {{room: RoomView}} props
 */
export function TableChat({ room }) {
  const { session, socket } = useApp();
  const { hosting } = useRole();
  const lines = useSignal(session.chat);
  const [open, setOpen] = useState(false);
  // Only a line that arrives by itself is news: the stored ones come again with each reconnect.
  const [arrived, setArrived] = useState(/** @type {typeof lines[0] | null} */ (null));
  useEffect(() => socket.on("said", setArrived), []);
  const latest = lines.at(-1);
  const unread = !open && latest === arrived && latest?.player !== session.player && latest;
  const close = () => {
    setOpen(false);
    setArrived(null);
  };
  return h(
    "div",
    { class: unread ? "table-chat unread" : "table-chat" },
    h(Tool, { label: chatTitle(room), icon: { name: "chat" }, onClick: () => setOpen(true) }),
    unread &&
      h(
        "p",
        { class: "bubble", key: unread },
        h("b", null, h("bdi", null, nameOf(unread))),
        " ",
        h("bdi", null, lineText(unread)),
      ),
    open &&
      h(
        Dialog,
        { title: chatTitle(room), onClose: close },
        h(Chat, { room }),
        h(LastCallButton, { room }),
        hosting &&
          h("details", null, h("summary", null, t("members-list")), h(MemberList, { room })),
      ),
  );
}
