/** @import { Refused } from "../net/socket.js" */
import { Frame } from "../app/frame.js";
import { useApp, useProfile } from "../app/hooks.js";
import { t } from "../app/text.js";
import { Button } from "../ui/button.js";
import { refusalText } from "../ui/refusal.js";
import { Loading, State } from "../ui/state.js";
import { h, useState } from "../vendor/preact.js";

/** The far end of a device link. @param {{url: URL}} props */
export function LinkPage({ url }) {
  const code = url.hash.slice(1);
  // Another link opened in this tab changes only the fragment, and must start afresh.
  return h(Frame, { title: t("device-link") }, h(Adoption, { key: code, code }));
}

/** It asks first, because this device's own profile is given up. @param {{code: string}} props */
function Adoption({ code }) {
  const app = useApp();
  const profile = useProfile();
  const [complaint, setComplaint] = useState(code ? null : t("link-incomplete"));
  const adopt = async () => {
    try {
      if (!(await app.become({ t: "adopt_profile", code }))) return;
    } catch (error) {
      const refusal = /** @type {Refused} */ (error);
      // An outage says nothing about the link, which can be tried again.
      return refusal.passing ? app.toast(refusalText(refusal)) : setComplaint(refusalText(refusal));
    }
    app.router.go("/profile", { replace: true });
  };
  if (complaint)
    return h(
      State,
      { page: true, mood: "sad", title: t("link-dead"), text: complaint },
      h(Button, { look: "primary", href: "/" }, t("go-home")),
    );
  if (!profile) return h(Loading, null);
  const games = profile.stats.reduce((sum, stats) => sum + stats.games, 0);
  return h(
    State,
    { page: true, mood: "happy", title: t("link-ask"), text: t("link-ask-text") },
    games > 0 && h("p", { class: "strip" }, t("profile-given-up", { games })),
    h(Button, { look: "primary", onClick: adopt }, t("link-yes")),
    h(Button, { href: "/" }, t("link-no")),
  );
}
