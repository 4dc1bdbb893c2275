/** @import { Invitation } from "../messages.js" */
import { Button } from "../ui/button.js";
import { CopyButton, LinkField, QrCode } from "../ui/share.js";
import { h } from "../vendor/preact.js";

const REACH = {
  anyone: ["Anyone with the link can open it."],
  network: ["The link opens for anyone on the same network as the server."],
  this_machine: [
    "The link opens only on this computer. To let friends in, start the server with ",
    h("code", null, "--host 0.0.0.0"),
    ".",
  ],
};

/** A code in two halves, to be read aloud. @param {string} code */
export const spoken = (code) => `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;

/** @param {{invitation: Invitation, presenting: boolean}} props A host with no seat runs the room from the big screen. */
export function InvitationPanel({
  invitation: { code, link, watch_code, watch_link, reach },
  presenting,
}) {
  return h(
    "section",
    { class: "panel invitation" },
    h(
      "div",
      { class: "stack" },
      h("h2", null, link ? "Invite friends" : "Invite watchers"),
      h(LinkField, { link: link ?? watch_link, label: "Invitation link" }),
      h("p", { class: reach === "this_machine" ? "small caution" : "small muted" }, REACH[reach]),
      h(
        "div",
        { class: "actions" },
        link &&
          h(
            CopyButton,
            { look: "small quiet", icon: "eye", text: watch_link },
            "Link for watchers",
          ),
        h(
          Button,
          {
            look: "small quiet",
            icon: "screen",
            href: `/screen/${code ?? watch_code}`,
            target: presenting ? undefined : "_blank",
          },
          "Big screen",
        ),
      ),
    ),
    h(
      "figure",
      null,
      h(QrCode, { link: link ?? watch_link }),
      code &&
        h(
          "figcaption",
          null,
          h("span", { class: "muted small" }, "Room code"),
          h("b", { class: "room-code" }, spoken(code)),
        ),
    ),
  );
}
