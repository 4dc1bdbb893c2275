import { Frame } from "../app/frame.js";
import { useApp, useProfile } from "../app/hooks.js";
import { Button } from "../ui/button.js";
import { Loading, State } from "../ui/state.js";
import { count } from "../ui/words.js";
import { h, useState } from "../vendor/preact.js";

/** The far end of a device link. It asks first, because this device's own profile is given up. @param {{url: URL}} props */
export function LinkPage({ url }) {
  const app = useApp();
  const profile = useProfile();
  const code = url.hash.slice(1);
  const [complaint, setComplaint] = useState(
    code ? null : "Part of the link is missing. Copy all of it.",
  );
  const adopt = () =>
    app.socket.request({ t: "adopt_profile", code }).then(
      () => {
        app.router.go("/profile", { replace: true });
        app.toast("Your profile is now on this device too.");
      },
      (refusal) => setComplaint(refusal.message),
    );
  const content = () => {
    if (complaint) {
      return h(
        State,
        { page: true, mood: "sad", title: "This link does not work", text: complaint },
        h(Button, { look: "primary", href: "/" }, "Go home"),
      );
    }
    if (!profile) return h(Loading, null);
    const games = profile.stats.reduce((sum, stats) => sum + stats.games, 0);
    const loss = games
      ? ` This device then gives up its present profile, with its ${count(games, "game")}.`
      : "";
    return h(
      State,
      {
        page: true,
        mood: "happy",
        title: "Bring your profile here?",
        text: `Go on only if you made this link yourself, on another device.${loss}`,
      },
      h(Button, { look: "primary", onClick: adopt }, "Use that profile"),
      h(Button, { href: "/" }, "Not now"),
    );
  };
  return h(Frame, { title: "Link a device" }, content());
}
