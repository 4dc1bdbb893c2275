/** @import { Options, Result } from "../messages.js" */
import { useApp, useSignal } from "../app/hooks.js";
import { Button } from "../ui/button.js";
import { CopyButton } from "../ui/share.js";
import { dateTime } from "../ui/words.js";
import { h } from "../vendor/preact.js";

/** The origin for links that others will open: the invitation's, as this page's may be loopback. */
export function useSharedOrigin() {
  const invitation = useSignal(useApp().session.entry)?.invitation;
  return invitation ? new URL(invitation.watch_link).origin : location.origin;
}

/** @param {string} seed @param {Options} options */
const dealAddress = (seed, { suits, mixed_runs, deal_on_empty }) =>
  `/deal/${seed}?suits=${suits}${mixed_runs ? "&mixed_runs=1" : ""}${deal_on_empty ? "&deal_on_empty=1" : ""}`;

/**
 * What can be done with a finished deal, and the proof that it was fair.
 * @param {{result: Pick<Result, "race" | "seed" | "seed_hash" | "options"> & {reveal_at: number | null}}} props
 */
export function ResultLinks({ result: { race, seed, seed_hash, options, reveal_at } }) {
  const app = useApp();
  const origin = useSharedOrigin();
  const { suits, mixed_runs, deal_on_empty } = options;
  const look = "small";
  const offer = () =>
    app.enter({ t: "create_room", options: { suits, mixed_runs, deal_on_empty, seed } });
  const fact = (/** @type {string} */ name, /** @type {string | null} */ value) =>
    value !== null && [h("dt", null, name), h("dd", null, h("code", null, value))];
  return h(
    "section",
    { class: "panel" },
    h("h2", null, "This deal"),
    seed === null
      ? h(
          "p",
          { class: "muted" },
          `Others are still to play it. Its seed, par and replay open on ${dateTime(reveal_at ?? 0)}.`,
        )
      : h(
          "div",
          { class: "actions spread" },
          h(CopyButton, { look, text: origin + dealAddress(seed, options) }, "Share the deal"),
          h(Button, { look, icon: "people", onClick: offer }, "Offer it as a race"),
          h(Button, { look, icon: "again", href: dealAddress(seed, options) }, "Practise it"),
        ),
    h(
      "details",
      null,
      h("summary", null, "Proof and downloads"),
      h(
        "div",
        { class: "stack" },
        h(
          "dl",
          { class: "proof" },
          fact("Seed", seed),
          fact("Its SHA-256, shown since the countdown", seed_hash),
        ),
        h(
          "div",
          { class: "actions" },
          seed !== null &&
            h(
              Button,
              { look, icon: "download", href: `/api/races/${race}/race.json`, download: true },
              "Race as JSON",
            ),
          h(
            Button,
            { look, icon: "download", href: `/api/races/${race}/results.csv`, download: true },
            "Results as CSV",
          ),
        ),
        seed !== null &&
          h(
            "p",
            { class: "muted small" },
            h("code", null, "spider-race verify"),
            " replays the JSON and checks every score.",
          ),
      ),
    ),
  );
}
