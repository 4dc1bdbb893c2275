// The server puts this in the page itself, so it runs before any file has arrived. It keeps to the
// syntax of 2015, so that old browsers can read it.

// Show index.html's message when the app cannot start.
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

// Opening a socket takes two round trips, which can pass while the scripts load. net/socket.js
// takes this one as its first.
Object.assign(window, { earlyWire: new WebSocket(`${location.origin.replace("http", "ws")}/ws`) });
