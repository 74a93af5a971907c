// Downloads the parts of the program that src/ui/on_demand.rs splits off. A development build has no such files.
import { ServerError, WASM, download, withRetries } from "./download.js";

/** In the order in which a player is likely to need them. */
export const PARTS = ["dialogs", "panels", "boards", "learn", "teach", "lab", "live", "code"];

/** The part of a view, by the keys that lead to it. The first match counts. */
const VIEW_PARTS = Object.entries({
  teach: /\b(view=(teach|collection|marks|worksheet|handout)|handin=)/i,
  learn: /\b(view=(learn|secret|daily|practice)|(assignment|stage|day)=)/i,
  code: /\bview=code/i,
  lab: /\b(view=lab|lab=)/i,
});

/** A game other than Nim, alone or in a sum. */
const OTHER_GAME = /\b(game=([^&]*(\+|%2b))?(?!nim\b|\d)\w|classic=(21|marbles)|plan=)/i;

/** The parts that the address seems to need. A wrong guess only costs time, since the app asks for what it lacks. */
export function partsOfLink() {
  const link = location.search + location.hash;
  const view = VIEW_PARTS.find(([, keys]) => keys.test(link))?.[0];
  const live = /\b(room=|view=join)/i.test(link) ? ["live"] : [];
  if (view) return [view, ...live];
  return [...(OTHER_GAME.test(link) ? ["boards"] : []), ...(/\b(show|plan)=/i.test(link) ? ["panels"] : []), ...live];
}

/** @param {string} selector */
const files = (selector) =>
  /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll(`link[rel=part]${selector}`));

/** @param {HTMLLinkElement} file */
const downloadWasm = (file) =>
  withRetries(async (cache) => {
    const wasm = await download(file, cache, (body) => new Response(body).arrayBuffer());
    if (!WebAssembly.validate(wasm)) throw new ServerError(`${file.href} is damaged`);
    return wasm;
  });

/** @type {Map<HTMLLinkElement, Promise<ArrayBuffer>>} */
const prefetched = new Map();

/**
 * Starts to download a part, before the program is there to ask for it.
 * @param {string} part
 */
export function prefetchPart(part) {
  for (const file of files(`[data-parts~=${part}]`)) {
    if (prefetched.has(file)) continue;
    const wasm = downloadWasm(file);
    // fetchPartFile reports the failure.
    wasm.catch(() => {});
    prefetched.set(file, wasm);
  }
}

/**
 * The splitter's own loading code calls this in place of `fetch`.
 * @param {URL} url It ends in the name that the splitter gave the file.
 */
export async function fetchPartFile(url) {
  const [file] = files(`[data-name="${url.pathname.split("/").pop()}"]`);
  const wasm = prefetched.get(file) ?? downloadWasm(file);
  prefetched.delete(file);
  return new Response(await wasm, WASM);
}
