/** @import { Entered, RoomView } from "../messages.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
import { useApp, useProfile } from "../app/hooks.js";
import { Button } from "../ui/button.js";
import { Mascot } from "../ui/mascot.js";
import { NameForm } from "../ui/name-form.js";
import { State } from "../ui/state.js";
import { count } from "../ui/words.js";
import { h } from "../vendor/preact.js";
import { Call, hosts, Waiting } from "./call.js";
import { hostSitsOut } from "./entrance.js";
import { InvitationPanel } from "./invitation.js";
import { MemberList, MembersPanel } from "./members.js";
import { RulesPanel } from "./rules.js";
import { TalkPanel } from "./talk.js";
import { TotalsPanel } from "./totals.js";

/** @typedef {{room: RoomView, entry: Entered}} RoomProps */

/** A room before its race. @param {RoomProps} props */
export function Lobby({ room, entry }) {
  const hosting = hosts(room, entry, useApp().session.player);
  if (room.kind !== "hosted") return h(Gathering, { room, entry });
  const host = room.members.find(({ player }) => player === room.host);
  const title = hosting ? "Your room" : host ? [h("bdi", null, host.name), "’s room"] : "A room";
  return [
    h(
      "header",
      { class: "room-head" },
      h(Mascot, { mood: "waiting" }),
      h(
        "div",
        null,
        h("h1", null, title),
        h("p", { class: "muted" }, h(Waiting, { room, hosting })),
      ),
      h(Call, { room, entry }),
    ),
    h(RoomPanels, { room, entry }),
  ];
}

/**
 * Everything about a room between races. A result goes before it.
 * @param {RoomProps & {first?: ComponentChildren, aside?: ComponentChildren}} props
 */
export function RoomPanels({ room, entry, first, aside }) {
  const hosting = hosts(room, entry, useApp().session.player);
  const hosted = room.kind === "hosted";
  const { invitation } = entry;
  const presenting = hosting && hostSitsOut(room);
  const invite = invitation && h(InvitationPanel, { key: "invite", invitation, presenting });
  const members = h(MembersPanel, { key: "members", room, hosting });
  return h(
    "div",
    { class: "columns" },
    h(
      "div",
      { class: "stack" },
      first,
      // A host's first job is to invite. A guest wants to see who is there.
      hosted && (hosting ? [invite, members] : [members, invite]),
    ),
    h(
      "div",
      { class: "stack" },
      aside,
      hosted && h(TotalsPanel, { room, code: entry.code }),
      hosted && h(RulesPanel, { room, hosting }),
      invitation?.code && h(TalkPanel, { room }),
    ),
  );
}

/** The few seconds in which a quick race fills. @param {RoomProps} props */
function Gathering({ room, entry }) {
  const app = useApp();
  const named = useProfile()?.named;
  const seated = room.members.some(({ player, seated }) => seated && player === app.session.player);
  return h(
    "div",
    { class: "door" },
    h(State, {
      page: true,
      mood: "waiting",
      title: "Finding rivals",
      text: h(Waiting, { room, hosting: false }),
    }),
    h(
      "section",
      { class: "panel" },
      h(MemberList, { room, hosting: false }),

      h(
        "p",
        { class: "muted small" },
        `${count(room.options.suits, "suit")}, ranked. Bots of about your level take the empty seats.`,
      ),
    ),
    seated && !named && h(NameForm, { action: "Save" }),
    seated
      ? h(Button, { look: "quiet", onClick: () => app.leave() }, "Cancel")
      : h(Call, { room, entry }),
  );
}
