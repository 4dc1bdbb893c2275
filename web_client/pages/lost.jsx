import { t } from "../state/text.js";
import { Button } from "../ui/button.jsx";
import { EmptyState } from "../ui/empty-state.jsx";
import { Frame } from "../ui/frame.jsx";

export const LostPage = () => (
  <Frame title={t("lost-tab")}>
    <EmptyState page mood="sad" title={t("lost-title")} text={t("lost-text")}>
      <Button look="primary" href="/">
        {t("go-home")}
      </Button>
    </EmptyState>
  </Frame>
);
