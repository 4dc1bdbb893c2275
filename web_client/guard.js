// Shows index.html's message when the app cannot start. The server puts this in the page itself,
// and it keeps to the syntax of 2015, so that old browsers can read it.
(() => {
  const root = document.documentElement;

  function giveUp() {
    if (root.hasAttribute("data-started")) return;
    const app = document.getElementById("app");
    const message = document.getElementById("unstarted");
    if (!app || !message) return document.addEventListener("DOMContentLoaded", giveUp);
    app.hidden = true;
    message.hidden = false;
  }

  addEventListener("error", giveUp);
  addEventListener("unhandledrejection", giveUp);
  // A file's failure to load does not bubble. A missing icon is no reason to stop.
  document.addEventListener(
    "error",
    (event) =>
      event.target instanceof Element && event.target.hasAttribute("data-vital") && giveUp(),
    true,
  );
  if (!CSS.supports("selector(&)") || !CSS.supports("selector(:has(a))")) giveUp();
})();
