import { Button } from "../ui/button.js";
import { Confirmation } from "../ui/dialog.js";
import { Mascot } from "../ui/mascot.js";
import { State } from "../ui/state.js";
import { h, useEffect, useState } from "../vendor/preact.js";
import { Frame } from "./frame.js";
import { useApp, useRoom, useSignal } from "./hooks.js";
import { showsRoom } from "./router.js";
import { route } from "./routes.js";
import { language } from "./text.js";

/** Most reconnects are over before anyone would want to be told. */
const GRACE_MS = 700;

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
    h(ConnectionBanner, null),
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
    const overQuickRace = room.kind === "quick" && room.phase === "finished";
    const done = overQuickRace && !url.pathname.startsWith("/race/");
    if (done || entry.watching || !entry.invitation) session.leave();
  }, [url]);
  useEffect(() => {
    if (away && session.racing) router.go(app.roomAddress);
  }, [race]);
}

function ConnectionBanner() {
  const { socket, session } = useApp();
  const offline = useSignal(socket.status) === "offline";
  const storing = useSignal(session.storing);
  const troubled = offline || !storing;
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(troubled), troubled ? GRACE_MS : 0);
    return () => clearTimeout(timer);
  }, [troubled]);
  const seated = session.seat !== null ? " Your seat and cards are safe." : "";
  const words = offline
    ? (socket.refusal?.message ?? `Reconnecting…${seated}`)
    : "The server cannot save just now. Play resumes by itself.";
  return h(
    "div",
    { role: "status" },
    shown &&
      troubled &&
      h("p", { class: "connection" }, h(Mascot, { mood: "asleep", size: 30 }), words),
  );
}

const TurnedAway = () =>
  h(
    Frame,
    { title: "Turned away" },
    h(
      State,
      {
        page: true,
        mood: "sad",
        title: "The server turned you away",
        text: useApp().socket.refusal?.message,
      },
      h(Button, { look: "primary", onClick: () => location.reload() }, "Reload"),
    ),
  );
