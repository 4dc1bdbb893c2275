import { App } from "./app/app.js";
import { AppContext } from "./app/hooks.js";
import { Shell } from "./app/shell.js";
import { h, render } from "./vendor/preact.js";

render(
  h(AppContext.Provider, { value: new App() }, h(Shell, null)),
  /** @type {HTMLElement} */ (document.getElementById("app")),
);
