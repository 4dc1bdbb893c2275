/**
 * What the server says of the files that this page was made from: their version, the address of
 * each language's catalogue, and that of later.js.
 * @type {{version: string, catalogues: Record<string, string>, later: string}}
 */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
