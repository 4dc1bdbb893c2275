/** @import { Entered, RoomView } from "../messages.js" */
import { useApp, useNow } from "../app/hooks.js";
import { Button } from "../ui/button.js";
import { h } from "../vendor/preact.js";

/** Whether I can act as this room's host. @param {RoomView} room @param {Entered} entry @param {string} me */
export const hosts = (room, entry, me) => room.host === me && !entry.watching;

/** What the room is waiting for. @param {{room: RoomView, hosting: boolean}} props */
export function Waiting({ room, hosting }) {
  const now = useNow();
  if (room.shuffling) return "Shuffling: looking for a deal that can be won…";
  if (room.auto_start_at !== null) {
    return `The race starts in ${Math.max(1, Math.ceil((room.auto_start_at - now) / 1000))} s.`;
  }
  if (room.kind === "quick") return "The next race starts soon after someone asks for it.";
  if (!hosting)
    return room.options.public
      ? "Waiting for the host, or for a second racer."
      : "Waiting for the host to start.";
  const others = room.members.filter(
    ({ seated, kind, player }) =>
      seated && player !== room.host && kind !== "bot" && kind !== "ghost",
  );
  if (others.length === 0) return "Invite friends or add a bot, or race the clock alone.";
  const ready = others.filter(({ ready }) => ready).length;
  return ready === others.length
    ? "Everyone is ready."
    : `${ready} of ${others.length} ready. Start whenever you like.`;
}

/** Between races: the one button that gets me into the next, and the ways out of it. @param {{room: RoomView, entry: Entered}} props */
export function Call({ room, entry }) {
  const app = useApp();
  const me = room.members.find(({ player }) => player === app.session.player);
  const hosting = hosts(room, entry, app.session.player);
  const after = room.phase === "finished";
  const look = "primary large";

  const main = () => {
    if (entry.watching || !me) {
      const code = entry.invitation?.code;
      return code && h(Button, { look, href: `/room/${code}` }, "Join the race");
    }
    if (hosting && (me.seated || !room.options.public)) {
      const start = () => app.ask({ t: after && !room.options.public ? "again" : "start" });
      return h(
        Button,
        { look, icon: "play", disabled: room.shuffling, onClick: start },
        after ? "Next race" : "Start the race",
      );
    }
    if (me.waiting) return h(Button, { look: "large", disabled: true }, "Waiting for a seat");
    if (!me.seated) {
      return h(
        Button,
        { look, onClick: () => app.ask({ t: after ? "again" : "sit" }) },
        after ? "Race again" : "Take a seat",
      );
    }
    if (room.kind === "quick")
      return h(Button, { look: "large", icon: "check", disabled: true }, "You are in");
    return h(
      Button,
      {
        look: me.ready ? "large" : look,
        icon: me.ready ? "check" : undefined,
        pressed: me.ready,
        onClick: () => app.ask({ t: "ready", ready: !me.ready }),
      },
      "I’m ready",
    );
  };
  const seated = Boolean(me?.seated || me?.waiting);
  const maySwap =
    me &&
    !entry.watching &&
    room.kind === "hosted" &&
    (seated || (hosting && !room.options.public));
  return h(
    "div",
    { class: "call" },
    main(),
    maySwap &&
      h(
        Button,
        { look: "quiet", onClick: () => app.ask({ t: "sit", seated: !seated }) },
        seated ? "Sit out" : "Take a seat",
      ),
    h(Button, { look: "quiet", onClick: () => app.leave() }, "Leave"),
  );
}
