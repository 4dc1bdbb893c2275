/**
 * Runs the modules that the server has linked into scripts (see site/modules.py there). The server
 * calls `start` at the end of the first script, so this file can import nothing.
 * @typedef {(need: (name: string) => any, load: (name: string) => Promise<any>) => object} Linked
 */

/** @param {Record<string, Linked>} linked each script adds its modules to this */
export function start(linked) {
  /** @type {Map<string, object>} */
  const exported = new Map();

  /** @param {string} name @returns {any} */
  function need(name) {
    if (!exported.has(name)) exported.set(name, linked[name](need, load));
    return exported.get(name);
  }

  /** Unlike the browser's own `import()`, this tries afresh after a failure. @param {string} name */
  async function load(name) {
    const { scripts } = need("app/site.js").site;
    // A module with no script of its own came with the first.
    if (name in scripts && !exported.has(name)) await run(scripts[name]);
    if (!(name in linked)) throw new Error(`The script of ${name} is damaged.`);
    return need(name);
  }

  need("main.js");
}

/** @param {string} src */
function run(src) {
  const script = Object.assign(document.createElement("script"), { src });
  return new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${src} did not arrive.`));
    document.head.append(script);
  }).finally(() => script.remove());
}
