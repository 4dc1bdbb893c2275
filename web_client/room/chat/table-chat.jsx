/** @import { RoomView } from "../../net/messages.js" */

import { useEffect, useState } from "preact/hooks";
import { Tool } from "../../race/tools.jsx";
import { useApp } from "../../state/hooks.js";
import { t } from "../../state/text.js";
import { Dialog } from "../../ui/dialog.jsx";
import { nameOf } from "../../ui/name.jsx";
import { LastCallButton } from "../host-buttons.jsx";
import { MemberList } from "../members.jsx";
import { useRole } from "../role.js";
import { Chat, chatTitle } from "./chat.jsx";
import { lineText } from "./reactions.js";

/**
 * The chat button on the card table. A new line shows beside it for a moment, and its dialog also
 * holds what a racing host may need.
 * @param {{room: RoomView}} props
 */
export function TableChat({ room }) {
  const { session, socket } = useApp();
  const { isHost } = useRole();
  const lines = session.chat.value;
  const [open, setOpen] = useState(false);
  // Only a newly said line counts as new. The history is sent again at each reconnect.
  const [arrived, setArrived] = useState(/** @type {typeof lines[0] | null} */ (null));
  useEffect(() => socket.on("said", setArrived), []);
  const latest = lines.at(-1);
  const unread = !open && latest === arrived && latest?.player !== session.player && latest;
  const close = () => {
    setOpen(false);
    setArrived(null);
  };
  return (
    <div class={unread ? "table-chat unread" : "table-chat"}>
      <Tool label={chatTitle(room)} icon={{ name: "chat" }} onClick={() => setOpen(true)} />
      {unread && (
        <p class="bubble" key={unread}>
          <b>
            <bdi>{nameOf(unread)}</bdi>
          </b>{" "}
          <bdi>{lineText(unread)}</bdi>
        </p>
      )}
      {open && (
        <Dialog title={chatTitle(room)} onClose={close}>
          <Chat room={room} />
          <LastCallButton room={room} />
          {isHost && (
            <details>
              <summary>{t("members-list")}</summary>
              <MemberList room={room} />
            </details>
          )}
        </Dialog>
      )}
    </div>
  );
}
