/** @import { DeviceLink } from "../../net/messages.js" */

import { useRef } from "preact/hooks";
import { clockTime } from "../../state/formats.js";
import { useAnswer, useNow } from "../../state/hooks.js";
import { t } from "../../state/text.js";
import { Dialog } from "../../ui/dialog.jsx";
import { EmptyState } from "../../ui/empty-state.jsx";
import { LinkField, QrCode } from "../../ui/share.jsx";

const CHECK_MS = 2000;

/**
 * A link that opens my profile on another device. It works once, and for a limited time.
 * @param {{link: DeviceLink, onClose: () => void}} props
 */
export function DeviceLinkDialog({ link, onClose }) {
  const now = useNow(1000);
  const left = link.expires_at - now;
  const used = useRef(false);
  // If the link is gone before it expires, it was used. Just before expiry, we cannot tell which.
  const checking = !used.current && left > CHECK_MS;
  const { refusal } = useAnswer(
    checking ? { t: "check_link", code: link.code } : null,
    Math.floor(now / CHECK_MS),
  );
  used.current ||= refusal?.code === "no_such_link";
  const content = () => {
    if (used.current)
      return (
        <div role="status">
          <EmptyState mood="happy" title={t("device-linked")} />
        </div>
      );
    if (left <= 0) return <p class="muted">{t("device-link-expired")}</p>;
    return [
      link.reach !== "this_machine" && <QrCode link={link.link} />,
      <LinkField link={link.link} label={t("device-link-label")} />,
      link.reach !== "anyone" && <p class="strip">{t(`device-reach-${link.reach}`)}</p>,
      <p class="muted small">{t("device-link-text", { time: clockTime(left) })}</p>,
    ];
  };
  return (
    <Dialog title={t("device-link")} onClose={onClose}>
      {content()}
    </Dialog>
  );
}
