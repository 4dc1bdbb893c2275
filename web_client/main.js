import { App } from "./app/app.js";
import { survivePageTranslation } from "./app/browser-translation.js";
import { AppContext } from "./app/hooks.js";
import { Shell } from "./app/shell.js";
import { loadLanguage } from "./app/text.js";
import { followUpgrades } from "./app/upgrade.js";
import { h, render } from "./vendor/preact.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
// The socket opens while the catalogue is on its way.
const app = new App();
followUpgrades(app);
survivePageTranslation(root);
loadLanguage().then(() => {
  render(h(AppContext.Provider, { value: app }, h(Shell, null)), root);
  // Until now, inline.js took any error to mean that the app cannot start.
  document.documentElement.toggleAttribute("data-started", true);
});
