/** @import { IconName } from "../ui/icon.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { Mascot } from "../ui/mascot.js";
import { h, useEffect, useRef } from "../vendor/preact.js";
import { useApp, useRoom, useSignal, useTitle } from "./hooks.js";
import { showsRoom } from "./router.js";

/** @type {[string, string, IconName][]} */
const LINKS = [
  ["/rooms", "Rooms", "people"],
  ["/daily", "Daily", "moon"],
  ["/leaderboard", "Leaders", "cup"],
  ["/learn", "Learn", "book"],
  ["/profile", "Profile", "person"],
];

/**
 * The site's header above a page. Screens that need the whole viewport go without.
 * @param {{title: string, wide?: boolean, children?: ComponentChildren}} props
 */
export function Frame({ title, wide = false, children }) {
  const url = useSignal(useApp().router.url);
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  useTitle(title);
  // The link that led here is gone. Keyboards and screen readers go on from the new content.
  useEffect(() => {
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, []);
  return h(
    "div",
    { class: wide ? "frame wide" : "frame" },
    h(
      "header",
      { class: "masthead" },
      h(
        "a",
        { class: "brand", href: "/", "aria-label": "Spider Race, home" },
        h(Mascot, null),
        h("span", null, "Spider Race"),
      ),
      h(
        "nav",
        { "aria-label": "Site" },
        LINKS.map(([href, words, icon]) =>
          h(
            "a",
            { href, "aria-current": url.pathname === href ? "page" : undefined },
            h(Icon, { name: icon }),
            words,
          ),
        ),
      ),
    ),
    h(
      "main",
      { ref: main, class: "page", tabIndex: -1 },
      !showsRoom(url) && h(WayBack, null),
      children,
    ),
  );
}

/** Shown while I keep a place in a room and look at another page. */
function WayBack() {
  const app = useApp();
  const room = useRoom();
  const entry = useSignal(app.session.entry);
  if (!room || !entry?.invitation || entry.watching) return null;
  const leave = async () => (await app.mayLeave()) && app.session.leave();
  return h(
    "aside",
    { class: "way-back", "aria-label": "Your room" },
    h("p", null, app.session.racing ? "Your race is running." : "You are still in a room."),
    h(Button, { look: "small primary", href: app.roomAddress }, "Go back"),
    h(Button, { look: "small quiet", onClick: leave }, "Leave"),
  );
}
