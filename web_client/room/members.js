/** @import { App } from "../app/app.js" */
/** @import { Someone } from "../ui/name.js" */
/** @import { MemberView, RoomView } from "../messages.js" */
import { useApp } from "../app/hooks.js";
import { Button } from "../ui/button.js";
import { Name } from "../ui/name.js";
import { count } from "../ui/words.js";
import { h } from "../vendor/preact.js";

const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);
const AVATAR_HUES = 8;

/** A coloured initial, which is the same for a player on every screen. @param {{member: MemberView}} props */
function Avatar({ member }) {
  const sum = [...member.player].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const initial = /[\p{L}\p{N}]/u.exec(member.name)?.[0].toUpperCase() ?? "?";
  const style = { "--hue": (sum % AVATAR_HUES) * (360 / AVATAR_HUES) };
  return h("span", { class: "avatar", style, "aria-hidden": "true" }, initial);
}

/** @param {MemberView} member */
function doing({ present, seated, waiting, ready, kind }) {
  if (kind === "bot" || kind === "ghost") return null;
  if (!present) return h("span", { class: "badge plain" }, "away");
  if (!seated)
    return h("span", { class: "badge plain" }, waiting ? "waits for a seat" : "watching");
  return ready && h("span", { class: "badge good" }, "ready");
}

/** @param {App} app @param {Someone} someone */
export async function removePlayer(app, { player, name, kind }) {
  const sure =
    kind === "bot" ||
    kind === "ghost" ||
    (await app.confirm({
      title: "Remove this player?",
      text: [h("bdi", null, name), " will not be able to come back to this room."],
      yes: "Remove",
    }));
  if (sure) await app.ask({ t: "remove", player });
}

/** @param {{room: RoomView, hosting: boolean}} props */
export function MemberList({ room, hosting }) {
  const app = useApp();
  const me = app.session.player;
  // In a long list, the two whom I look for stay in sight.
  const rank = (/** @type {MemberView} */ { player }) =>
    Number(player !== room.host) + Number(player !== room.host && player !== me);
  return h(
    "ul",
    { class: "members", "aria-label": "Players", tabIndex: 0 },
    room.members
      .toSorted((a, b) => rank(a) - rank(b))
      .map((member) =>
        h(
          "li",
          { key: member.player },
          h(Avatar, { member }),
          h(Name, { of: member, among: room.members, you: member.player === me }),
          member.player === room.host && h("span", { class: "badge plain" }, "host"),
          doing(member),
          hosting &&
            member.player !== me &&
            h(Button, {
              look: "quiet small square",
              icon: "close",
              label: `Remove ${member.name}`,
              onClick: () => removePlayer(app, member),
            }),
        ),
      ),
  );
}

/** @param {{room: RoomView, hosting: boolean}} props */
export function MembersPanel({ room, hosting }) {
  const app = useApp();
  const seated = room.members.filter(({ seated }) => seated).length;
  const watching = room.members.length - seated + room.watchers;
  return h(
    "section",
    { class: "panel" },
    h(
      "header",
      null,
      h("h2", null, "Who is here"),
      h(
        "p",
        { class: "muted small", role: "status" },
        count(seated, "racer"),
        watching > 0 && ` · ${watching} watching`,
      ),
    ),
    h(MemberList, { room, hosting }),
    hosting &&
      h(
        "div",
        { class: "actions spread", role: "group", "aria-label": "Add a bot" },
        LEVELS.map((level) =>
          h(
            Button,
            {
              look: "small quiet outlined",
              icon: "plus",
              onClick: () => app.ask({ t: "add_bot", level }),
            },
            `${level[0].toUpperCase()}${level.slice(1)} bot`,
          ),
        ),
      ),
  );
}
