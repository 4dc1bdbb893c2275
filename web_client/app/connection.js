import { Mascot } from "../ui/mascot.js";
import { refusalText } from "../ui/refusal.js";
import { h, useEffect, useLayoutEffect, useState } from "../vendor/preact.js";
import { useApp, useSignal } from "./hooks.js";
import { t } from "./text.js";

/** Most reconnects are over before anyone would want to be told. */
const GRACE_MS = 700;

/** What keeps the page from working just now, or null. */
function useTrouble() {
  const { socket, session } = useApp();
  const offline = useSignal(socket.status) === "offline";
  const refusal = useSignal(socket.refusal);
  const proxyFault = useSignal(socket.proxyFault);
  const storing = useSignal(session.storing);
  if (!offline) return storing ? null : t("connection-not-saving");
  if (proxyFault) return t(`connection-proxy-${proxyFault.reason}`, proxyFault.values);
  if (refusal) return refusalText(refusal);
  return session.seat === null ? t("connection-lost") : t("connection-lost-seated");
}

function Banner() {
  const trouble = useTrouble();
  const troubled = trouble !== null;
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(troubled), troubled ? GRACE_MS : 0);
    return () => clearTimeout(timer);
  }, [troubled]);
  return h(
    "div",
    { role: "status" },
    shown &&
      troubled &&
      h("p", { class: "connection" }, h(Mascot, { mood: "asleep", size: 30 }), trouble),
  );
}

/** The banner, for a screen that has a better place for it than the top of the window. */
export function ConnectionBanner() {
  const { placedBanners } = useApp();
  useLayoutEffect(() => {
    placedBanners.value++;
    return () => void placedBanners.value--;
  }, []);
  return h(Banner, null);
}

/** The banner at the top of the window, unless a screen draws its own. */
export const FloatingBanner = () => (useSignal(useApp().placedBanners) ? null : h(Banner, null));
