/** @import { DeviceLink } from "../../messages.js" */

import { useApp } from "../../app/hooks.js";
import { forgetAll } from "../../app/preferences.js";
import { t } from "../../app/text.js";
import { Button } from "../../ui/button.js";
import { RecoverDialog, RecoveryDialog } from "../../ui/recovery.js";
import { h, useState } from "../../vendor/preact.js";
import { DeviceLinkDialog } from "./device-link.js";

/** The ways to keep my profile, and to be rid of it. */
export function MyData() {
  const app = useApp();
  const [link, setLink] = useState(/** @type {DeviceLink | null} */ (null));
  const [dialog, setDialog] = useState(/** @type {"make" | "use" | null} */ (null));
  const makeLink = async () => setLink(await app.ask({ t: "link_device" }));
  const download = async () => {
    const offer = await app.ask({ t: "offer_download" });
    if (offer)
      Object.assign(document.createElement("a"), { href: offer.path, download: "" }).click();
  };
  const erase = async () => {
    const question = { title: t("delete-ask"), text: t("delete-ask-text"), yes: t("delete-yes") };
    if (!(await app.confirm(question)) || !(await app.ask({ t: "delete_profile" }))) return;
    forgetAll();
    location.assign("/");
  };
  return h(
    "section",
    { class: "panel" },
    h("h2", null, t("data-title")),
    h("p", { class: "muted" }, t("data-text")),
    h(
      "div",
      { class: "actions filling" },
      h(Button, { icon: "screen", onClick: makeLink }, t("device-link")),
      h(Button, { icon: "key", onClick: () => setDialog("make") }, t("data-recovery")),
    ),
    h(
      "div",
      { class: "actions filling" },
      h(
        Button,
        { look: "quiet small outlined", onClick: () => setDialog("use") },
        t("recover-title"),
      ),
      h(Button, { look: "quiet small outlined", onClick: download }, t("data-download")),
      h(Button, { look: "quiet small outlined error", onClick: erase }, t("data-delete")),
    ),
    dialog &&
      h(dialog === "make" ? RecoveryDialog : RecoverDialog, { onClose: () => setDialog(null) }),
    link && h(DeviceLinkDialog, { key: link.code, link, onClose: () => setLink(null) }),
  );
}
