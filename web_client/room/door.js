/** @import { Entered, RoomView } from "../messages.js" */
/** @import { Address } from "./entrance.js" */
import { useApp, useProfile } from "../app/hooks.js";
import { recall } from "../app/preferences.js";
import { Button } from "../ui/button.js";
import { CodeForm } from "../ui/code-form.js";
import { NameForm } from "../ui/name-form.js";
import { Loading, State } from "../ui/state.js";
import { count } from "../ui/words.js";
import { h, useEffect } from "../vendor/preact.js";
import { typedCode } from "./entrance.js";

/** @type {Record<string, string>} */
const TITLES = {
  no_such_room: "This link leads nowhere",
  removed: "You are out of this room",
  replaced: "Open somewhere else",
};

/**
 * Why I am not in the room of this address, and the ways on.
 * @param {{reason: {code: string, message: string}, address: Address}} props
 */
export function ClosedDoor({ reason, address }) {
  const app = useApp();
  const dealing = address.door === "deal";
  const dead = !dealing && ["no_such_room", "malformed"].includes(reason.code);
  const title =
    TITLES[dead ? "no_such_room" : reason.code] ??
    (dealing ? "That deal cannot be opened" : "That did not work");
  const suits = recall("suits", /** @type {1 | 2 | 4} */ (1));
  const again = () => app.router.go(location.href);
  const way = () => {
    if (dead || reason.code === "removed") {
      return h(
        Button,
        { look: "primary", onClick: () => app.enter({ t: "create_room", options: { suits } }) },
        "Make a new room",
      );
    }
    if (reason.code === "malformed")
      return h(Button, { look: "primary", href: "/practice" }, "Practise");
    return h(
      Button,
      { look: "primary", onClick: again },
      reason.code === "replaced" ? "Play here instead" : "Try again",
    );
  };
  return h(
    "div",
    { class: "door" },
    h(
      State,
      {
        page: true,
        mood: reason.code === "replaced" ? "asleep" : "sad",
        title,
        text: reason.message,
      },
      way(),
      h(Button, { href: "/" }, "Go home"),
    ),
    dead && h(CodeForm, { typed: typedCode(address) }),
  );
}

/**
 * Friends need a name to know each other by. Until then I only look in.
 * @param {{room: RoomView, entry: Entered}} props
 */
export function NamePrompt({ room, entry }) {
  const app = useApp();
  const named = useProfile()?.named;
  // A new visit to this address finds the name, and joins.
  useEffect(() => {
    if (named) app.router.go(location.href);
  }, [named]);
  if (named) return h(Loading, null);
  const host = room.members.find(({ player }) => player === room.host);
  const mine = room.host === app.session.player;
  const here = room.members.filter(({ present }) => present).length;
  const facts = `${count(room.options.suits, "suit")} · ${count(here, "player")} here`;
  const inviter = host ? [h("bdi", null, host.name), " is waiting for you. "] : "";
  return h(
    "div",
    { class: "door" },
    h(State, {
      page: true,
      mood: "happy",
      title: mine ? "Your room is ready" : "Come and race",
      text: mine ? "What should your friends call you?" : [inviter, h("br", null), facts],
    }),
    h(NameForm, { action: mine ? "Go in" : "Join", focus: true }),
    !mine && h("a", { href: `/watch/${entry.code}` }, "I only want to watch"),
  );
}
