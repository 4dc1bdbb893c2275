/** @import { IconName } from "../ui/icon.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { LanguagePicker } from "../ui/language-picker.js";
import { Mascot } from "../ui/mascot.js";
import { h, useEffect, useRef } from "../vendor/preact.js";
import { showsRoom } from "./addresses.js";
import { useApp, useRoom, useSignal, useTitle } from "./hooks.js";
import { t } from "./text.js";

/** @returns {[string, string, IconName][]} */
const links = () => [
  ["/rooms", t("nav-rooms"), "people"],
  ["/daily", t("nav-daily"), "moon"],
  ["/leaderboard", t("nav-leaders"), "cup"],
  ["/learn", t("nav-learn"), "book"],
  ["/profile", t("nav-profile"), "person"],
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
        { class: "brand", href: "/", "aria-label": t("nav-home") },
        h(Mascot, null),
        h("span", { translate: false }, t("site-name")),
      ),
      h(
        "nav",
        { "aria-label": t("nav-label") },
        links().map(([href, words, icon]) =>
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
      h(CookieNotice, null),
      children,
    ),
    h("footer", { class: "site-foot" }, h(LanguagePicker, null)),
  );
}

function CookieNotice() {
  const { socket } = useApp();
  useSignal(socket.status);
  return socket.cookieless && h("p", { class: "strip" }, t("no-cookies"));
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
    { class: "strip way-back", "aria-label": t("way-back-label") },
    h("p", null, app.session.racing ? t("way-back-racing") : t("way-back-room")),
    h(Button, { look: "small primary", href: app.roomAddress }, t("way-back-go")),
    h(Button, { look: "small quiet", onClick: leave }, t("way-back-leave")),
  );
}
