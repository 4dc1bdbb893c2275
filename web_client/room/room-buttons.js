/** @import { RoomProps } from "./panels.js" */
import { useApp } from "../app/hooks.js";
import { t } from "../app/text.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact.js";
import { StartButton } from "./host-buttons.js";
import { useRole } from "./role.js";

const MAIN = "primary large";

/**
 * Makes a watcher a member, if they came by the room's own code. A hosted room's address asks for
 * a name first. A ranked room seats nobody by its address, so there the press itself joins.
 * @param {RoomProps & {look: string, words: string}} props
 */
export function JoinButton({ room, entry, look, words }) {
  const app = useApp();
  const code = entry.invitation?.code;
  if (!code) return null;
  if (room.mode.hosted) return h(Button, { look, href: `/room/${code}` }, words);
  return h(Button, { look, onClick: () => app.enter({ t: "join", code }) }, words);
}

export function LeaveButton() {
  const app = useApp();
  return h(Button, { look: "quiet", onClick: () => app.leave() }, t("room-leave"));
}

/** The one button that gets me into the next race. @param {RoomProps} props */
function MainButton({ room, entry }) {
  const app = useApp();
  const { me, hosting } = useRole();
  if (!me) return h(JoinButton, { room, entry, look: MAIN, words: t("room-join") });
  // A public room unseats everyone after each race, its host too, who then first sits again.
  if (hosting && (me.seated || !room.mode.starts_itself)) {
    return h(StartButton, { room, look: MAIN });
  }
  // Nobody is dealt into a challenge, so there is nothing to be ready for.
  if (room.mode.own_clock) return null;
  if (me.waiting) return h(Button, { look: "large", disabled: true }, t("room-waiting-for-seat"));
  if (!me.seated) {
    const after = room.phase === "finished";
    const sit = () => app.ask({ t: after ? "again" : "sit" });
    return h(Button, { look: MAIN, onClick: sit }, after ? t("room-race-again") : t("room-sit"));
  }
  if (!room.mode.hosted) {
    return h(Button, { look: "large", icon: "check", disabled: true }, t("room-you-are-in"));
  }
  return h(
    Button,
    {
      look: me.ready ? "large" : MAIN,
      icon: me.ready ? "check" : undefined,
      pressed: me.ready,
      onClick: () => app.ask({ t: "ready", ready: !me.ready }),
    },
    t("room-ready"),
  );
}

/** Between races: the way into the next, and the ways out of it. @param {RoomProps} props */
export function RoomButtons({ room, entry }) {
  const app = useApp();
  const { me, hosting } = useRole();
  const seated = Boolean(me?.seated || me?.waiting);
  const { hosted, own_clock, starts_itself } = room.mode;
  const maySwap = me && hosted && !own_clock && (seated || (hosting && !starts_itself));
  return [
    h(MainButton, { room, entry }),
    maySwap &&
      h(
        Button,
        { look: "quiet", onClick: () => app.ask({ t: "sit", seated: !seated }) },
        seated ? t("room-sit-out") : t("room-sit"),
      ),
    h(LeaveButton, null),
  ];
}
