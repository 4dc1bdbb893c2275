/** @import { Listing } from "../messages.js" */

import { useFollowing, useLatest } from "../app/feed.js";
import { Frame } from "../app/frame.js";
import { useApp } from "../app/hooks.js";
import { preferences } from "../app/preferences.js";
import { rich, t } from "../app/text.js";
import { optionWords } from "../room/rules.js";
import { Button } from "../ui/button.js";
import { Pips } from "../ui/fields.js";
import { Loading, State } from "../ui/state.js";
import { h } from "../vendor/preact.js";
import { quickRace } from "./ways-to-race.js";

export function RoomsPage() {
  const app = useApp();
  const lobby = useLatest("lobby");
  useFollowing({ t: "follow_lobby" });
  const suits = preferences.suits.value;
  const list = () => {
    if (!lobby) return h(Loading, null);
    if (lobby.rooms.length === 0) {
      return h(
        "div",
        { class: "panel" },
        h(State, {
          mood: "asleep",
          title: t("rooms-none"),
          text: t("rooms-none-text"),
        }),
      );
    }
    return [
      h(
        "ul",
        { class: "listings", "aria-label": t("rooms-title") },
        lobby.rooms.map((listing) => h(ListingCard, { key: listing.code, listing })),
      ),
      lobby.total > lobby.rooms.length &&
        h(
          "p",
          { class: "muted small" },
          t("rooms-first", { shown: lobby.rooms.length, total: lobby.total }),
        ),
    ];
  };
  return h(
    Frame,
    { title: t("rooms-title") },
    h(
      "header",
      { class: "page-head" },
      h(
        "div",
        null,
        h("h1", null, t("rooms-title")),
        h("p", { class: "muted live" }, t("rooms-lead")),
      ),
      h(
        "div",
        { class: "actions" },
        h(
          Button,
          { look: "primary", icon: "bolt", onClick: () => quickRace(app, suits) },
          t("game-quick"),
        ),
        h(
          Button,
          {
            icon: "plus",
            onClick: () => app.enter({ t: "create_room", options: { suits, public: true } }),
          },
          t("rooms-open"),
        ),
      ),
    ),
    list(),
  );
}

/** @param {Listing} listing */
function titleOf({ kind, host_name, host_placeholder }) {
  if (kind === "quick") return t("game-quick");
  if (!host_name || host_placeholder) return t("rooms-unnamed");
  return rich("rooms-named", { host: h("bdi", null, host_name) });
}

/** @param {{listing: Listing}} props */
function ListingCard({ listing }) {
  const app = useApp();
  const { code, kind, phase, options, people, free_seats } = listing;
  const between = phase === "lobby" || phase === "finished";
  const open = between && free_seats > 0;
  const ranked = kind === "quick";
  // An address alone takes no seat in a ranked race, so there the press itself must.
  const join = ranked
    ? { onClick: () => app.enter({ t: "join", code }) }
    : { href: `/room/${code}` };
  return h(
    "li",
    { class: "panel" },
    h(
      "header",
      null,
      h("h2", null, titleOf(listing)),
      h("span", { class: between ? "badge good" : "badge you" }, t(`rooms-phase-${phase}`)),
    ),
    h(
      "p",
      { class: "rules-suits" },
      h(Pips, { suits: options.suits }),
      [
        t("count-suits", { count: options.suits }),
        t("rooms-people", { count: people }),
        t("rooms-free", { count: free_seats }),
      ].join(" · "),
    ),
    h(
      "p",
      { class: "muted small" },
      [
        ...(ranked ? [t("rooms-ranked")] : []),
        ...optionWords({ ...options, goal: listing.goal }),
      ].join(" · "),
    ),
    h(
      "div",
      { class: "actions" },
      h(
        Button,
        { look: open ? "primary" : "", ...join },
        open ? t("rooms-join") : t("rooms-join-next"),
      ),
      h(Button, { look: "quiet", icon: "eye", href: `/watch/${code}` }, t("rooms-watch")),
    ),
  );
}
