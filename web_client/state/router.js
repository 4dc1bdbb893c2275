import { signal } from "@preact/signals";

/** The page's address. Plain `<a href="/...">` links go through here and keep the socket open. */
export class Router {
  url = signal(new URL(location.href));

  constructor() {
    addEventListener("popstate", () => {
      this.url.value = new URL(location.href);
    });
    addEventListener("click", (event) => this.#follow(event));
  }

  /**
   * @param {string} address
   * @param {{replace?: boolean}} [how]
   */
  go(address, { replace = false } = {}) {
    const url = new URL(address, location.href);
    if (url.pathname !== location.pathname) scrollTo(0, 0);
    if (replace || url.href === location.href) history.replaceState(null, "", url);
    else history.pushState(null, "", url);
    this.url.value = url;
  }

  /** @param {MouseEvent} event */
  #follow(event) {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || link.target) return;
    if (link.hasAttribute("download") || !link.getAttribute("href")?.startsWith("/")) return;
    event.preventDefault();
    this.go(link.href);
  }
}

/**
 * The suit count that an address asks for.
 * @param {URL} url
 * @param {1 | 2 | 4} [fallback]
 */
export const suitsIn = (url, fallback = 1) =>
  /** @type {const} */ ([1, 2, 4]).find(
    (suits) => suits === Number(url.searchParams.get("suits")),
  ) ?? fallback;
