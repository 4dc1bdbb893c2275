/** @import { RoomProps } from "./panels.jsx" */
import { useApp } from "../state/hooks.js";
import { t } from "../state/text.js";
import { Button } from "../ui/button.jsx";
import { StartButton } from "./host-buttons.jsx";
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
  if (room.mode.hosted)
    return (
      <Button look={look} href={`/room/${code}`}>
        {words}
      </Button>
    );
  return (
    <Button look={look} onClick={() => app.enter({ t: "join", code })}>
      {words}
    </Button>
  );
}

export function LeaveButton() {
  const app = useApp();
  return (
    <Button look="quiet" onClick={() => app.leave()}>
      {t("room-leave")}
    </Button>
  );
}

/** The one button that gets me into the next race. @param {RoomProps} props */
function MainButton({ room, entry }) {
  const app = useApp();
  const { me, hosting } = useRole();
  if (!me) return <JoinButton room={room} entry={entry} look={MAIN} words={t("room-join")} />;
  // A public room unseats everyone after each race, its host too, who then first sits again.
  if (hosting && (me.seated || !room.mode.starts_itself)) {
    return <StartButton room={room} look={MAIN} />;
  }
  // Nobody is dealt into a challenge, so there is nothing to be ready for.
  if (room.mode.own_clock) return null;
  if (me.waiting)
    return (
      <Button look="large" disabled>
        {t("room-waiting-for-seat")}
      </Button>
    );
  if (!me.seated) {
    const after = room.phase === "finished";
    const sit = () => app.ask({ t: after ? "again" : "sit" });
    return (
      <Button look={MAIN} onClick={sit}>
        {after ? t("room-race-again") : t("room-sit")}
      </Button>
    );
  }
  if (!room.mode.hosted) {
    return (
      <Button look="large" icon="check" disabled>
        {t("room-you-are-in")}
      </Button>
    );
  }
  return (
    <Button
      look={me.ready ? "large" : MAIN}
      icon={me.ready ? "check" : undefined}
      pressed={me.ready}
      onClick={() => app.ask({ t: "ready", ready: !me.ready })}
    >
      {t("room-ready")}
    </Button>
  );
}

/** Between races: the way into the next, and the ways out of it. @param {RoomProps} props */
export function RoomButtons({ room, entry }) {
  const app = useApp();
  const { me, hosting } = useRole();
  const seated = Boolean(me?.seated || me?.waiting);
  const { hosted, own_clock, starts_itself } = room.mode;
  const maySwap = me && hosted && !own_clock && (seated || (hosting && !starts_itself));
  return (
    <>
      <MainButton room={room} entry={entry} />
      {maySwap && (
        <Button look="quiet" onClick={() => app.ask({ t: "sit", seated: !seated })}>
          {seated ? t("room-sit-out") : t("room-sit")}
        </Button>
      )}
      <LeaveButton />
    </>
  );
}
