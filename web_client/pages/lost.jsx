import { t } from "../state/text.js";
import { Button } from "../ui/button.jsx";
import { Frame } from "../ui/frame.jsx";
import { State } from "../ui/state.jsx";

export const LostPage = () => (
  <Frame title={t("lost-tab")}>
    <State page mood="sad" title={t("lost-title")} text={t("lost-text")}>
      <Button look="primary" href="/">
        {t("go-home")}
      </Button>
    </State>
  </Frame>
);
