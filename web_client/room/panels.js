/** @import { Entered, RoomView } from "../messages.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
import { h } from "../vendor/preact.js";
import { ChatPanel } from "./chat/chat.js";
import { InvitationPanel } from "./invitation.js";
import { MembersPanel } from "./members-panel.js";
import { RulesPanel } from "./options/rules-panel.js";
import { ClaimForm, Claims, RecoveryOffer } from "./returning.js";
import { useRole } from "./role.js";
import { StandingsPanel } from "./series/standings-panel.js";

/** @typedef {{room: RoomView, entry: Entered}} RoomProps */

/**
 * Everything about a room, in two columns. A page adds its own: `first` above the standings,
 * `second` below them, and `aside` at the top of the narrow column.
 * @param {RoomProps & {first?: ComponentChildren, second?: ComponentChildren, aside?: ComponentChildren}} props
 */
export function RoomPanels({ room, entry, first, second, aside }) {
  const { hosting } = useRole();
  const { hosted, totals } = room.mode;
  const { invitation } = entry;
  const lobby = room.phase === "lobby";
  const invite = invitation && h(InvitationPanel, { key: "invite", invitation });
  const members = h(MembersPanel, { key: "members", room });
  return [
    h(Claims, { room }),
    h(RecoveryOffer, { room }),
    h(ClaimForm, { room }),
    h(
      "div",
      { class: "columns room-panels", "data-phase": room.phase },
      h(
        "div",
        { class: "stack" },
        first,
        totals && h(StandingsPanel, { room, code: entry.code }),
        second,
        // A host's first job is to invite. A guest wants to see who is there.
        hosted && (lobby ? (hosting ? [invite, members] : [members, invite]) : invite),
      ),
      h(
        "div",
        { class: "stack" },
        aside,
        hosted && h(RulesPanel, { room }),
        invitation?.code && h(ChatPanel, { room }),
        hosted && !lobby && members,
      ),
    ),
  ];
}
