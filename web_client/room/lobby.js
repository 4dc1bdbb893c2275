/** @import { RoomProps } from "./panels.js" */
import { useApp, useProfile } from "../app/hooks.js";
import { t } from "../app/text.js";
import { LessonOffer } from "../race/lesson/offer.js";
import { rulesOf } from "../table/rules.js";
import { Button } from "../ui/button.js";
import { nameOf } from "../ui/name.js";
import { NameForm } from "../ui/name-form.js";
import { State } from "../ui/state.js";
import { h } from "../vendor/preact.js";
import { Heading } from "./heading.js";
import { MemberList } from "./members.js";
import { NextStep } from "./next-step.js";
import { RoomPanels } from "./panels.js";
import { useRole } from "./role.js";
import { RoomButtons } from "./room-buttons.js";
import { isShort } from "./rules.js";
import { roomTitle } from "./titles.js";

/** A room before its race. @param {RoomProps} props */
export function Lobby({ room, entry }) {
  const { me, hosting } = useRole();
  if (!room.mode.hosted) return h(QuickLobby, { room, entry });
  const ghost = room.members.find(({ kind }) => kind === "ghost");
  return [
    h(
      Heading,
      { mood: "waiting", title: roomTitle(room, hosting), note: h(NextStep, { room }) },
      h(RoomButtons, { room, entry }),
    ),
    ghost && h("p", { class: "strip" }, t("ghost-here", { name: nameOf(ghost) })),
    me && !hosting && h(LessonOffer, null),
    h(RoomPanels, { room, entry }),
  ];
}

/** The few seconds in which a quick race fills. @param {RoomProps} props */
function QuickLobby({ room, entry }) {
  const app = useApp();
  const named = useProfile()?.named;
  const seated = useRole().me?.seated;
  const { suits } = room.options;
  const { goal } = rulesOf(room.options);
  return h(
    "div",
    { class: "room-notice" },
    h(State, { page: true, mood: "waiting", title: t("quick-title"), text: h(NextStep, { room }) }),
    h(
      "section",
      { class: "panel" },
      h(MemberList, { room }),
      h(
        "p",
        { class: "muted small" },
        isShort(room.options) ? t("quick-sprint", { goal }) : t("quick-facts", { suits }),
      ),
    ),
    seated && !named && h(NameForm, { action: t("save") }),
    seated
      ? h(Button, { look: "quiet", onClick: () => app.leave() }, t("cancel"))
      : h("div", { class: "room-buttons" }, h(RoomButtons, { room, entry })),
  );
}
