/** @import { MyRoom } from "../messages.js" */
import { useAnswer, useNow } from "../app/hooks.js";
import { rich, t } from "../app/text.js";
import { Icon } from "../ui/icon.js";
import { duration, ordinal } from "../ui/words.js";
import { h, useState } from "../vendor/preact.js";

const REFRESH_MS = 30_000;
const FIRST_SHOWN = 4;

/** The private rooms that I belong to. The server puts those first where it is my turn. */
export function MyRooms() {
  const now = useNow(REFRESH_MS);
  const rooms = useAnswer({ t: "get_rooms" }, Math.floor(now / REFRESH_MS)).answer?.rooms ?? [];
  const [all, setAll] = useState(false);
  if (rooms.length === 0) return null;
  const turns = rooms.filter((room) => room.your_turn).length;
  const shown = all ? rooms : rooms.slice(0, Math.max(FIRST_SHOWN, turns));
  return h(
    "section",
    { class: turns ? "panel my-rooms due" : "panel my-rooms" },
    h(
      "header",
      null,
      h("h2", null, t("my-rooms")),
      shown.length < rooms.length &&
        h(
          "button",
          { type: "button", class: "button small quiet", onClick: () => setAll(true) },
          t("my-rooms-all", { count: rooms.length }),
        ),
    ),
    h(
      "ul",
      { "aria-label": t("my-rooms") },
      shown.map((room) => h(RoomLine, { key: room.code, room, now })),
    ),
  );
}

/** @param {MyRoom} room */
function titleOf({ options, mode, host }) {
  const challenge = mode === "challenge";
  if (options.title) return h("bdi", null, options.title);
  if (!host || host.placeholder) return challenge ? t("my-room-challenge") : t("my-room-private");
  const values = { host: h("bdi", null, host.name) };
  return challenge ? rich("my-room-challenge-of", values) : rich("rooms-named", values);
}

/** @param {{room: MyRoom, now: number}} props */
function RoomLine({ room, now }) {
  const { code, options, people, your_turn, closes_at, played, over, place } = room;
  const seconds = Math.max(0, ((closes_at ?? 0) - now) / 1000);
  // The list is not drawn often enough to show seconds.
  const left = duration(Math.max(60, seconds - (seconds % 60)));
  const facts = [
    closes_at !== null && t("my-room-left", { time: left }),
    over && t("my-room-over"),
    !over && options.rounds && t("my-room-round", { round: played + 1, rounds: options.rounds }),
    people > 0 ? t("rooms-people", { count: people }) : t("my-room-empty"),
    place !== null && played > 0 && t("my-room-place", { place: ordinal(place) }),
  ];
  return h(
    "li",
    null,
    h(
      "a",
      { href: `/room/${code}` },
      h(
        "span",
        null,
        h("b", null, titleOf(room)),
        h("small", null, facts.filter(Boolean).join(" · ")),
      ),
      your_turn && h("span", { class: "badge you" }, t("my-room-turn")),
      h(Icon, { name: "next" }),
    ),
  );
}
