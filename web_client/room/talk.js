/** @import { React, RoomView, Said } from "../messages.js" */
import { useApp, useSignal } from "../app/hooks.js";
import { Tool } from "../race/tools.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Complaint, Form, TextField } from "../ui/fields.js";
import { Name } from "../ui/name.js";
import { count } from "../ui/words.js";
import { h, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { MemberList, removePlayer } from "./members.js";

/** @type {Record<React["reaction"], [string, string]>} */
const REACTIONS = {
  hello: ["👋", "Hello!"],
  good_luck: ["🍀", "Good luck!"],
  wow: ["😮", "Wow!"],
  well_played: ["👏", "Well played!"],
  oops: ["🙈", "Oops!"],
  thanks: ["💛", "Thanks!"],
};

/** @param {Said} said */
const saying = ({ text, reaction }) => (reaction ? REACTIONS[reaction].join(" ") : text);

/** @param {RoomView} room */
const talkTitle = (room) => (room.options.public ? "Reactions" : "Chat");

/** Chat in a private room; in a public one only reactions, which cannot give a card away. @param {{room: RoomView}} props */
export function Talk({ room }) {
  const app = useApp();
  const { session, socket } = app;
  const lines = useSignal(session.chat);
  const muted = useSignal(session.muted);
  const [text, setText] = useState("");
  const [complaint, setComplaint] = useState(/** @type {string | null} */ (null));
  const log = useRef(/** @type {HTMLDivElement | null} */ (null));
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines]);
  const onScroll = () => {
    const box = log.current;
    if (box) following.current = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
  };

  /** @param {React | {t: "chat", text: string}} request */
  const say = (request) => {
    following.current = true;
    setComplaint(null);
    return socket.request(request).catch((refusal) => {
      setComplaint(refusal.message);
      if (request.t === "chat") setText((typed) => typed || request.text);
    });
  };
  const send = () => {
    if (text.trim()) say({ t: "chat", text });
    setText("");
  };
  const silent = muted.includes("all");
  const singled = muted.filter((player) => player !== "all");
  const typing = !room.options.public;
  const quiet = typing ? "Nothing said yet. Break the ice." : "Send the others a reaction.";
  return h(
    "div",
    { class: "talk" },
    h(
      "div",
      { class: "talk-log", ref: log, role: "log", "aria-label": "Messages", tabIndex: 0, onScroll },
      lines.length === 0 && h("p", { class: "muted" }, silent ? "Everyone is muted." : quiet),
      lines.map((said) =>
        h(
          "p",
          { key: said },
          h(
            "span",
            null,
            h(Name, { of: said, among: room.members }),
            " ",
            h("bdi", null, saying(said)),
          ),
          // Watchers are in no list, so this is where a host can put one out.
          room.host === session.player &&
            !room.members.some(({ player }) => player === said.player) &&
            h(Button, {
              look: "quiet small square",
              icon: "close",
              label: `Remove ${said.name}`,
              onClick: () => removePlayer(app, said),
            }),
          said.player !== session.player &&
            h(Button, {
              look: "quiet small square",
              icon: "muted",
              label: `Mute ${said.name}`,
              onClick: () => session.toggleMute(said.player),
            }),
        ),
      ),
    ),
    h(
      "div",
      { class: "reactions" },
      Object.entries(REACTIONS).map(([reaction, [emoji, label]]) =>
        h(
          Button,
          {
            look: "quiet",
            label,
            onClick: () =>
              say({ t: "react", reaction: /** @type {React["reaction"]} */ (reaction) }),
          },
          emoji,
        ),
      ),
      h(Button, {
        look: "quiet",
        icon: "muted",
        label: "Mute everyone",
        pressed: silent,
        onClick: () => session.toggleMute("all"),
      }),
    ),
    typing &&
      h(
        Form,
        { class: "line-form", onSubmit: send },
        h(TextField, {
          value: text,
          onChange: setText,
          maxLength: 300,
          "aria-label": "Message",
          placeholder: "Say something",
          enterkeyhint: "send",
        }),
        h(Button, { submit: true }, "Send"),
      ),
    h(Complaint, { text: complaint }),
    singled.length > 0 &&
      h(
        Button,
        {
          look: "small quiet outlined",
          onClick: () => {
            for (const player of singled) session.toggleMute(player);
          },
        },
        `Unmute ${count(singled.length, "player")}`,
      ),
  );
}

/** @param {{room: RoomView}} props */
export const TalkPanel = ({ room }) =>
  h("section", { class: "panel" }, h("h2", null, talkTitle(room)), h(Talk, { room }));

/** A private room's host can end a race that drags on. @param {{room: RoomView}} props */
export function LastCallButton({ room }) {
  const app = useApp();
  const allowed =
    room.host === app.session.player && !room.options.public && room.phase === "racing";
  if (!allowed || room.race?.ending === "last_call") return null;
  const call = async () => {
    const question = {
      title: "Call the last two minutes?",
      text: "The race then ends for everyone, finished or not.",
      yes: "Call them",
    };
    if (await app.confirm(question)) await app.ask({ t: "last_call" });
  };
  return h(Button, { icon: "flag", onClick: call }, "Last two minutes");
}

/** The table's button for talk. What is said shows beside it for a moment. @param {{room: RoomView}} props */
export function RaceTalk({ room }) {
  const { session } = useApp();
  const latest = useSignal(session.chat).at(-1);
  const [open, setOpen] = useState(false);
  const [read, setRead] = useState(latest);
  const unread = !open && latest !== read && latest?.player !== session.player && latest;
  const hosting = room.host === session.player && !room.options.public;
  const close = () => {
    setOpen(false);
    setRead(latest);
  };
  return h(
    "div",
    { class: unread ? "race-talk unread" : "race-talk" },
    h(Tool, { label: talkTitle(room), icon: { name: "chat" }, onClick: () => setOpen(true) }),
    unread &&
      h(
        "p",
        { class: "bubble", key: unread },
        h("b", null, h("bdi", null, unread.name)),
        " ",
        h("bdi", null, saying(unread)),
      ),
    open &&
      h(
        Dialog,
        { title: talkTitle(room), onClose: close },
        h(Talk, { room }),
        h(LastCallButton, { room }),
        hosting &&
          h(
            "details",
            null,
            h("summary", null, "Remove a player"),
            h(MemberList, { room, hosting }),
          ),
      ),
  );
}
