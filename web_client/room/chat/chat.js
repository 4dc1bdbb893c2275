// Chat in a private room. A public one has only fixed reactions, which cannot give a card away.

/** @import { Chat as ChatRequest, React, RoomView, Said } from "../../messages.js" */
import { useApp, useSignal } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { Button } from "../../ui/button.js";
import { Complaint, Form, TextField } from "../../ui/fields.js";
import { Name, nameOf } from "../../ui/name.js";
import { refusalText } from "../../ui/refusal.js";
import { h, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { RemoveButton } from "../members.js";
import { useRole } from "../role.js";
import { lineText, REACTIONS } from "./reactions.js";

/** A reader who is within this many pixels of the last line is kept at the last line. */
const NEAR_THE_END = 40;

/** @param {RoomView} room */
export const chatTitle = (room) => (room.mode.chat ? t("chat-title") : t("chat-title-reactions"));

/** @param {{room: RoomView, said: Said}} props */
function Line({ room, said }) {
  const { session } = useApp();
  const { hosting } = useRole();
  const listed = room.members.some(({ player }) => player === said.player);
  return h(
    "p",
    null,
    h(
      "span",
      null,
      h(Name, { of: said, among: room.members }),
      " ",
      h("bdi", null, lineText(said)),
    ),
    // Watchers are in no list, so this is where a host can remove one.
    hosting && !listed && h(RemoveButton, { someone: said }),
    said.player !== session.player &&
      h(Button, {
        look: "quiet small square",
        icon: "muted",
        label: t("chat-mute", { name: nameOf(said) }),
        onClick: () => session.toggleMute(said.player),
      }),
  );
}

/** @param {{room: RoomView}} props */
export function Chat({ room }) {
  const { session, socket } = useApp();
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
    if (box) following.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_THE_END;
  };

  /** @param {React | ChatRequest} request */
  const say = (request) => {
    following.current = true;
    setComplaint(null);
    return socket.request(request).catch((refusal) => {
      setComplaint(refusalText(refusal));
      if (request.t === "chat") setText((typed) => typed || request.text);
    });
  };
  const send = () => {
    if (text.trim()) say({ t: "chat", text });
    setText("");
  };
  const allMuted = muted.includes("all");
  const mutedPlayers = muted.filter((player) => player !== "all");
  const empty = room.mode.chat ? t("chat-empty") : t("chat-empty-reactions");
  return h(
    "div",
    { class: "chat" },
    h(
      "div",
      {
        class: "chat-log",
        ref: log,
        role: "log",
        "aria-label": t("chat-log"),
        tabIndex: 0,
        onScroll,
      },
      lines.length === 0 && h("p", { class: "muted" }, allMuted ? t("chat-all-muted") : empty),
      lines.map((said) => h(Line, { key: said, room, said })),
    ),
    h(
      "div",
      { class: "reactions" },
      Object.entries(REACTIONS).map(([reaction, emoji]) =>
        h(
          Button,
          {
            look: "quiet",
            label: t(`reaction-${reaction}`),
            onClick: () =>
              say({ t: "react", reaction: /** @type {React["reaction"]} */ (reaction) }),
          },
          emoji,
        ),
      ),
      h(Button, {
        look: "quiet",
        icon: "muted",
        label: t("chat-mute-all"),
        pressed: allMuted,
        onClick: () => session.toggleMute("all"),
      }),
    ),
    room.mode.chat &&
      h(
        Form,
        { class: "line-form", onSubmit: send },
        h(TextField, {
          value: text,
          onChange: setText,
          maxLength: 300,
          "aria-label": t("chat-message"),
          placeholder: t("chat-placeholder"),
          enterkeyhint: "send",
        }),
        h(Button, { submit: true }, t("chat-send")),
      ),
    h(Complaint, { text: complaint }),
    mutedPlayers.length > 0 &&
      h(
        Button,
        {
          look: "small quiet outlined",
          onClick: () => {
            for (const player of mutedPlayers) session.toggleMute(player);
          },
        },
        t("chat-unmute", { count: mutedPlayers.length }),
      ),
  );
}

/** @param {{room: RoomView}} props */
export const ChatPanel = ({ room }) =>
  h(
    "section",
    { class: "panel chat-panel" },
    h("h2", null, chatTitle(room)),
    h(Chat, { room }),
    room.mode.own_clock &&
      room.phase === "racing" &&
      h("p", { class: "muted small" }, t("chat-held-back")),
  );
