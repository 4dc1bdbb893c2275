/** @import { DeviceLink } from "../../messages.js" */
import { useAnswer, useNow } from "../../app/hooks.js";
import { t } from "../../app/text.js";
import { Dialog } from "../../ui/dialog.js";
import { LinkField, QrCode } from "../../ui/share.js";
import { State } from "../../ui/state.js";
import { clockTime } from "../../ui/words.js";
import { h, useRef } from "../../vendor/preact.js";

const CHECK_MS = 2000;

/** A link that makes another device mine, until it is used or runs out. @param {{link: DeviceLink, onClose: () => void}} props */
export function DeviceLinkDialog({ link, onClose }) {
  const now = useNow(1000);
  const left = link.expires_at - now;
  const used = useRef(false);
  // A link that is gone before its time was used. In its last moments the two cannot be told apart.
  const checking = !used.current && left > CHECK_MS;
  const { refusal } = useAnswer(
    checking ? { t: "check_link", code: link.code } : null,
    Math.floor(now / CHECK_MS),
  );
  used.current ||= refusal?.code === "no_such_link";
  const content = () => {
    if (used.current)
      return h("div", { role: "status" }, h(State, { mood: "happy", title: t("device-linked") }));
    if (left <= 0) return h("p", { class: "muted" }, t("device-link-expired"));
    return [
      link.reach !== "this_machine" && h(QrCode, { link: link.link }),
      h(LinkField, { link: link.link, label: t("device-link-label") }),
      link.reach !== "anyone" && h("p", { class: "strip" }, t(`device-reach-${link.reach}`)),
      h("p", { class: "muted small" }, t("device-link-text", { time: clockTime(left) })),
    ];
  };
  return h(Dialog, { title: t("device-link"), onClose }, content());
}
