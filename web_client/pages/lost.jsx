import { t } from "../state/text.js";
import { Button } from "../ui/button.jsx";
import { EmptyState } from "../ui/empty-state.jsx";
import { Frame } from "../ui/frame.jsx";

/** Says why a page has nothing to show, and leads home. @param {{title: string, text: string}} props */
export const NotFound = (props) => (
  <EmptyState page mood="sad" {...props}>
    <Button look="primary" href="/">
      {t("go-home")}
    </Button>
  </EmptyState>
);

export const LostPage = () => (
  <Frame title={t("lost-tab")}>
    <NotFound title={t("lost-title")} text={t("lost-text")} />
  </Frame>
);
