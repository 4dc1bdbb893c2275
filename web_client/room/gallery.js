/** @import { RoomProps } from "./lobby.js" */
import { useApp } from "../app/hooks.js";
import { WatchScreen } from "../race/watch-screen.js";
import { Button } from "../ui/button.js";
import { count } from "../ui/words.js";
import { h } from "../vendor/preact.js";
import { LastCallButton, TalkPanel } from "./talk.js";

/** A running race, for whoever has no seat in it. @param {RoomProps} props */
export function Gallery({ room, entry }) {
  const app = useApp();
  const me = room.members.find(({ player }) => player === app.session.player);
  const code = entry.invitation?.code;
  const open = room.options.public;
  const way = () => {
    if (entry.watching)
      return (
        code &&
        h(
          Button,
          { look: "primary", href: `/room/${code}` },
          open ? "Join the next race" : "Join the race",
        )
      );
    return (
      !me?.waiting &&
      h(
        Button,
        { look: "primary", onClick: () => app.ask({ t: "sit" }) },
        open ? "Join the next race" : "Take a seat",
      )
    );
  };
  const next = open ? " · You sit in the next race." : " · You get the next free seat.";
  return [
    h(
      "header",
      { class: "room-head" },
      h(
        "div",
        null,
        h("h1", null, "Watching live"),
        h(
          "p",
          { class: "muted" },
          count(room.options.suits, "suit"),
          " · ",
          count(room.race?.racers.length ?? 0, "racer"),
          me?.waiting && next,
        ),
      ),
      h(
        "div",
        { class: "call" },
        way(),
        !entry.watching && h(LastCallButton, { room }),
        h(Button, { look: "quiet", onClick: () => app.leave() }, "Leave"),
      ),
    ),
    h(WatchScreen, null),
    code && h(TalkPanel, { room }),
  ];
}
