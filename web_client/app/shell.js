import { Button } from "../ui/button.js";
import { Confirmation } from "../ui/dialog.js";
import { refusalText } from "../ui/refusal.js";
import { State } from "../ui/state.js";
import { h, useEffect } from "../vendor/preact.js";
import { pageAt, showsRoom } from "./addresses.js";
import { FloatingBanner } from "./connection.js";
import { Frame } from "./frame.js";
import { useApp, useRoom, useSignal } from "./hooks.js";
import { route } from "./routes.js";
import { language, t } from "./text.js";

/** The page for the address, and what floats above every page. */
export function Shell() {
  const app = useApp();
  const url = useSignal(app.router.url);
  const question = useSignal(app.question);
  const notice = useSignal(app.notice);
  const refused = useSignal(app.socket.status) === "refused";
  const shownLanguage = useSignal(language);
  const { page, props } = route(url);
  useRoomFollowsPage(url);
  return [
    refused ? h(TurnedAway, null) : h(page, { key: shownLanguage, url, ...props }),
    h(FloatingBanner, null),
    question && h(Confirmation, question),
    h(
      "div",
      { role: "status" },
      notice && h("p", { class: "toast", key: notice.text }, notice.text),
    ),
  ];
}

/**
 * A seat is kept while its player looks at other pages, and a new race calls them back. What only
 * its own page shows is left with that page.
 * @param {URL} url
 */
function useRoomFollowsPage(url) {
  const app = useApp();
  const { session, router } = app;
  const race = useRoom()?.race?.id;
  const away = !showsRoom(url);
  useEffect(() => {
    const [room, entry] = [session.room.value, session.entry.value];
    if (!away || !room || !entry) return;
    const overQuickRace = room.mode.name === "quick" && room.phase === "finished";
    const done = overQuickRace && !["replay", "ghost"].includes(pageAt(url).name ?? "");
    if (done || entry.watching || !entry.invitation) session.leave();
  }, [url]);
  useEffect(() => {
    if (away && session.racing) router.go(app.roomAddress);
  }, [race]);
}

function TurnedAway() {
  const refusal = useApp().socket.refusal.value;
  const title = t("turned-away");
  return h(
    Frame,
    { title },
    h(
      State,
      { page: true, mood: "sad", title, text: refusal && refusalText(refusal) },
      h(Button, { look: "primary", onClick: () => location.reload() }, t("reload")),
    ),
  );
}
