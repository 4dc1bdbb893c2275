import { useEffect } from "preact/hooks";

/**
 * Keep the screen from dimming. Browsers allow that only on a secure address, may refuse it to save
 * the battery, and end it whenever the tab is hidden.
 * @param {boolean} wanted
 */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted) return;
    /** @type {Promise<WakeLockSentinel | null> | undefined} */
    let lock;
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
