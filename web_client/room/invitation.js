/** @import { Invitation } from "../messages.js" */
import { useApp } from "../app/hooks.js";
import { rich, t } from "../app/text.js";
import { Button } from "../ui/button.js";
import { CopyButton, LinkField, QrCode } from "../ui/share.js";
import { h } from "../vendor/preact.js";
import { useRole } from "./role.js";

/** A room's code in two halves, to be read aloud. @param {{code: string}} props */
export const RoomCode = ({ code }) =>
  h(
    "b",
    { class: "room-code", dir: "ltr", translate: false },
    `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`,
  );

/** A host can put a new link in place of one that reached the wrong people. */
function Renewal() {
  const app = useApp();
  /** @param {"room" | "watch"} link */
  const renew = async (link) => {
    const question = {
      title: t(`invite-renew-${link}-question`),
      text: t(`invite-renew-${link}-effect`),
      yes: t("invite-renew-yes"),
    };
    if ((await app.confirm(question)) && (await app.ask({ t: "renew_link", link }))) {
      app.toast(t("invite-renewed"));
    }
  };
  return h(
    "details",
    null,
    h("summary", null, t("invite-renew")),
    h(
      "div",
      { class: "actions" },
      /** @type {const} */ (["room", "watch"]).map((link) =>
        h(
          Button,
          { look: "small", icon: "again", onClick: () => renew(link) },
          t(`invite-renew-${link}`),
        ),
      ),
    ),
  );
}

/** A guest gets the link alone; a host also its code, who can open it, and the other links. @param {{invitation: Invitation}} props */
export function InvitationPanel({ invitation: { code, link, watch_code, watch_link, reach } }) {
  const { hosting } = useRole();
  const heading = h("h2", null, link ? t("invite-friends") : t("invite-watchers"));
  const field = h(LinkField, { link: link ?? watch_link, label: t("invite-link") });
  const bigScreen = h(
    Button,
    {
      look: "small quiet",
      icon: "screen",
      href: `/screen/${code ?? watch_code}`,
      target: "_blank",
    },
    t("screen-title"),
  );
  if (!hosting) {
    return h("section", { class: "panel" }, h("header", null, heading, !link && bigScreen), field);
  }
  return h(
    "section",
    { class: "panel invitation" },
    h(
      "div",
      { class: "stack" },
      heading,
      field,
      h(
        "p",
        { class: reach === "this_machine" ? "small caution" : "small muted" },
        rich(`invite-reach-${reach}`, {
          host: h("code", { dir: "ltr", translate: false }, "--host 0.0.0.0"),
          share: h("code", { dir: "ltr", translate: false }, "--share"),
        }),
      ),
      h(
        "div",
        { class: "actions flush" },
        h(
          CopyButton,
          { look: "small quiet", icon: "eye", text: watch_link },
          t("invite-watch-link"),
        ),
        bigScreen,
      ),
      h(Renewal, null),
    ),
    h(
      "figure",
      null,
      h(QrCode, { link: link ?? watch_link }),
      code &&
        h(
          "figcaption",
          null,
          h("span", { class: "muted small" }, t("invite-code")),
          h(RoomCode, { code }),
        ),
    ),
  );
}
