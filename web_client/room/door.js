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

/** @typedef {{code: string, message: string}} Reason */

/**
 * @param {Reason} reason
 * @param {Address["door"]} door
 * @returns {{title: string, text?: string, way: "new room" | "practice" | "here" | "again"}}
 */
function explain({ code }, door) {
  const lost = code === "no_such_room" || code === "malformed";
  if (code === "replaced") return { title: "Open somewhere else", way: "here" };
  if (code === "removed") return { title: "You are out of this room", way: "new room" };
  if (!lost) return { title: "That did not work", way: "again" };
  if (door === "deal") return { title: "That deal cannot be opened", way: "practice" };
  if (door === "practice" || door === "daily") {
    return {
      title: "This game is closed",
      text: "A newer one may be open in another tab.",
      way: "here",
    };
  }
  return {
    title: "This link leads nowhere",
    text: code === "malformed" ? "That is not a room’s code." : undefined,
    way: "new room",
  };
}

/**
 * Why I am not in the room of this address, and the ways on.
 * @param {{reason: Reason, address: Address}} props
 */
export function ClosedDoor({ reason, address }) {
  const app = useApp();
  const { title, text = reason.message, way } = explain(reason, address.door);
  const suits = recall("suits", /** @type {1 | 2 | 4} */ (1));
  const knock = () => app.router.go(location.href);
  const [words, onClick] = /** @type {const} */ ({
    "new room": ["Make a new room", () => app.enter({ t: "create_room", options: { suits } })],
    practice: ["Practise", () => app.router.go("/practice")],
    here: ["Play here instead", knock],
    again: ["Try again", knock],
  })[way];
  return h(
    "div",
    { class: "door" },
    h(
      State,
      { page: true, mood: way === "here" ? "asleep" : "sad", title, text },
      h(Button, { look: "primary", onClick }, words),
      h(Button, { href: "/" }, "Go home"),
    ),
    way === "new room" && reason.code !== "removed" && h(CodeForm, { typed: typedCode(address) }),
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
