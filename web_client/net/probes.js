/** What plain HTTP can tell about a socket that will not open. */

/** @typedef {{reason: "host" | "upgrade", values: Record<string, string>}} ProxyFault */

const TIMEOUT_MS = 5000;

/** @param {string} path */
const get = (path) => fetch(path, { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });

/**
 * Whether a request gets through to the server. A server whose storage is down answers with a JSON
 * error, and still accepts sockets. A proxy that cannot reach the server sends an error that is not
 * JSON.
 */
export const serverAnswers = () =>
  get("/healthz").then(
    ({ status, headers }) => status < 500 || headers.get("content-type") === "application/json",
    () => false,
  );

/**
 * What the server finds wrong with the proxy in front of it, if anything.
 * @returns {Promise<ProxyFault | null>}
 */
export const proxyFault = () =>
  get(`/api/socket?origin=${encodeURIComponent(location.origin)}`)
    .then((response) => response.json())
    .then(
      (fault) => (fault.reason === "host" || fault.reason === "upgrade" ? fault : null),
      () => null,
    );
