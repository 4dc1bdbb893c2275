/** @import { Result } from "../messages.js" */
import { dealAddress } from "../app/addresses.js";
import { useApp, useRoom, useSignal } from "../app/hooks.js";
import { rich, t } from "../app/text.js";
import { Button } from "../ui/button.js";
import { CopyButton } from "../ui/share.js";
import { dateTime } from "../ui/words.js";
import { h } from "../vendor/preact.js";
import { useRole } from "./role.js";

/** @typedef {Pick<Result, "race" | "seed" | "seed_hash" | "options"> & {reveal_at: number | null}} FinishedDeal */

/** The origin for links that others will open: the invitation's, as this page's may be loopback. */
export function useSharedOrigin() {
  const invitation = useSignal(useApp().session.entry)?.invitation;
  return invitation ? new URL(invitation.watch_link).origin : location.origin;
}

/** A host offers the deal in the room that they have; anyone else gets a new room for it. @param {FinishedDeal} deal */
function OfferButton({ seed, options: { suits, mixed_runs, deal_on_empty } }) {
  const app = useApp();
  const { hosting } = useRole();
  const here = useRoom()?.phase === "finished" && hosting;
  const options = { suits, mixed_runs, deal_on_empty, seed };
  const offer = async () => {
    if (!here) return app.enter({ t: "create_room", options });
    if (!(await app.ask({ t: "set_options", options }))) return;
    app.toast(t("deal-offered"));
    app.router.go(app.roomAddress);
  };
  return h(Button, { look: "small", icon: "people", onClick: offer }, t("deal-offer"));
}

/** The proof that a deal was fair, and its files. Few players want them, so they are folded away. @param {FinishedDeal} deal */
function Proof({ race, seed, seed_hash }) {
  /** @param {string} name @param {string | null} value */
  const fact = (name, value) =>
    value !== null && [h("dt", null, name), h("dd", null, h("code", { translate: false }, value))];
  /** @param {string} file @param {string} words */
  const download = (file, words) =>
    h(
      Button,
      { look: "small", icon: "download", href: `/api/races/${race}/${file}`, download: true },
      words,
    );
  return h(
    "details",
    null,
    h("summary", null, t("deal-proof")),
    h(
      "div",
      { class: "stack" },
      h("dl", { class: "proof" }, fact(t("option-seed"), seed), fact(t("deal-hash"), seed_hash)),
      h(
        "div",
        { class: "actions" },
        seed !== null && download("race.json", t("deal-json")),
        download("results.csv", t("deal-csv")),
      ),
      seed !== null &&
        h(
          "p",
          { class: "muted small" },
          rich("deal-verify", { command: h("code", { translate: false }, "spider-race verify") }),
        ),
    ),
  );
}

/** What can be done with a finished deal. @param {{result: FinishedDeal}} props */
export function ResultLinks({ result }) {
  const { seed, options, reveal_at } = result;
  const origin = useSharedOrigin();
  const look = "small";
  return h(
    "section",
    { class: "panel" },
    h("h2", null, t("deal-title")),
    seed === null
      ? h("p", { class: "muted" }, t("deal-secret", { when: dateTime(reveal_at ?? 0) }))
      : h(
          "div",
          { class: "actions spread" },
          h(CopyButton, { look, text: origin + dealAddress(seed, options) }, t("deal-share")),
          h(OfferButton, result),
          h(Button, { look, icon: "again", href: dealAddress(seed, options) }, t("deal-practise")),
        ),
    h(Proof, result),
  );
}
