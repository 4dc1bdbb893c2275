// What an address shows when it could not bring me into its room, or when I was put out.

/** @import { Refusal } from "../state/refusal.js" */
/** @import { Address } from "./entrance.js" */
import { useApp } from "../state/hooks.js";
import { preferences } from "../state/preferences.js";
import { refusalText } from "../state/refusal.js";
import { t } from "../state/text.js";
import { Button } from "../ui/button.jsx";
import { CodeForm } from "../ui/code-form.jsx";
import { EmptyState } from "../ui/empty-state.jsx";

/** @typedef {"new-room" | "practice" | "here" | "again"} Remedy */

/**
 * @param {Refusal} cause
 * @param {Address["way"]} way
 * @returns {{title: string, text?: string, remedy?: Remedy}} without `text`, the server's is shown
 */
function explain({ code, reason }, way) {
  if (reason === "deleted") return { title: t("entry-deleted") };
  if (reason === "place_moved") return { title: t("entry-removed") };
  if (code === "replaced") return { title: t("entry-replaced"), remedy: "here" };
  if (code === "removed") return { title: t("entry-removed"), remedy: "new-room" };
  if (code !== "no_such_room" && code !== "malformed") {
    return { title: t("entry-failed"), remedy: "again" };
  }
  if (way === "deal" && code === "malformed") {
    return { title: t("entry-bad-deal"), remedy: "practice" };
  }
  if (way === "deal" || way === "practice" || way === "daily") {
    return { title: t("entry-game-closed"), text: t("entry-game-closed-text"), remedy: "here" };
  }
  const text = code === "malformed" ? t("entry-not-a-code") : undefined;
  return { title: t("entry-dead-link"), text, remedy: "new-room" };
}

/** @param {{cause: Refusal, address: Address}} props */
export function NotEntered({ cause, address }) {
  const app = useApp();
  const { title, text = refusalText(cause), remedy } = explain(cause, address.way);
  const retry = () => app.router.go(location.href);
  /** @type {Record<Remedy, () => unknown>} */
  const remedies = {
    "new-room": () => app.enter({ t: "create_room", options: { suits: preferences.suits.value } }),
    practice: () => app.router.go("/practice"),
    here: retry,
    again: retry,
  };
  return (
    <div class="room-notice">
      <EmptyState page mood={remedy === "here" ? "asleep" : "sad"} title={title} text={text}>
        {remedy && (
          <Button look="primary" onClick={remedies[remedy]}>
            {t(`entry-remedy-${remedy}`)}
          </Button>
        )}
        <Button href="/">{t("go-home")}</Button>
      </EmptyState>
      {remedy === "new-room" && cause.code !== "removed" && <CodeForm typed={address.code} />}
    </div>
  );
}
