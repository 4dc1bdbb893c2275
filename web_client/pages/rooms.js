/** @import { Listing } from "../messages.js" */
import { useFollowing, useLatest } from "../app/feed.js";
import { Frame } from "../app/frame.js";
import { useApp } from "../app/hooks.js";
import { recall } from "../app/preferences.js";
import { optionWords } from "../room/rules.js";
import { Button } from "../ui/button.js";
import { Pips } from "../ui/fields.js";
import { Loading, State } from "../ui/state.js";
import { count } from "../ui/words.js";
import { h } from "../vendor/preact.js";

const PHASES = {
  lobby: "Gathering",
  countdown: "Starting",
  racing: "Racing",
  finished: "Between races",
};

export function RoomsPage() {
  const app = useApp();
  const lobby = useLatest("lobby");
  useFollowing({ t: "follow_lobby" });
  const suits = recall("suits", /** @type {1 | 2 | 4} */ (1));
  const list = () => {
    if (!lobby) return h(Loading, null);
    if (lobby.rooms.length === 0) {
      return h(
        "div",
        { class: "panel" },
        h(State, {
          mood: "asleep",
          title: "All quiet on the web",
          text: "No public room is open just now. A quick race never waits long: bots take the empty seats.",
        }),
      );
    }
    return [
      h(
        "ul",
        { class: "listings", "aria-label": "Public rooms" },
        lobby.rooms.map((listing) => h(ListingCard, { key: listing.code, listing })),
      ),
      lobby.total > lobby.rooms.length &&
        h(
          "p",
          { class: "muted small" },
          `The first ${lobby.rooms.length} of ${count(lobby.total, "room")}.`,
        ),
    ];
  };
  return h(
    Frame,
    { title: "Public rooms" },
    h(
      "header",
      { class: "page-head" },
      h(
        "div",
        null,
        h("h1", null, "Public rooms"),
        h("p", { class: "muted live" }, "Take a seat, or just watch."),
      ),
      h(
        "div",
        { class: "actions" },
        h(
          Button,
          { look: "primary", icon: "bolt", onClick: () => app.enter({ t: "quick_race", suits }) },
          "Quick race",
        ),
        h(
          Button,
          {
            icon: "plus",
            onClick: () => app.enter({ t: "create_room", options: { suits, public: true } }),
          },
          "Open a room",
        ),
      ),
    ),
    list(),
  );
}

/** @param {{listing: Listing}} props */
function ListingCard({ listing: { code, kind, phase, options, host_name, people, free_seats } }) {
  const between = phase === "lobby" || phase === "finished";
  const title =
    kind === "quick"
      ? "Quick race"
      : host_name
        ? [h("bdi", null, host_name), "’s room"]
        : "Open room";
  return h(
    "li",
    { class: "panel" },
    h(
      "header",
      null,
      h("h2", null, title),
      h("span", { class: between ? "badge good" : "badge you" }, PHASES[phase]),
    ),
    h(
      "p",
      { class: "rules-suits" },
      h(Pips, { suits: options.suits }),
      `${count(options.suits, "suit")} · ${count(people, "person", "people")} · ${free_seats ? `${free_seats} free` : "full"}`,
    ),
    h(
      "p",
      { class: "muted small" },
      [...(kind === "quick" ? ["Ranked"] : []), ...optionWords(options)].join(" · "),
    ),
    h(
      "div",
      { class: "actions" },
      h(
        Button,
        { look: between && free_seats ? "primary" : "", href: `/room/${code}` },
        between && free_seats ? "Join" : "Join the next",
      ),
      h(Button, { look: "quiet", icon: "eye", href: `/watch/${code}` }, "Watch"),
    ),
  );
}
