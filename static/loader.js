// Downloads the program and the visitor's language, starts the app, and says why if that fails.
import { ServerError, WASM, delay, download, withRetries } from "./download.js";
import init, { loadPart, start } from "./nimsum.js";
import { PARTS, partsOfLink, prefetchPart } from "./parts.js";
import { guardSecondTaps } from "./second-tap.js";
import { followTranslation } from "./translation.js";

/** How long the first screen has the network and the processor to itself. */
const BACKGROUND_DELAY_MS = 300;
/** After this long, the app starts without the link's own parts, and shows that they are on their way. */
const OWN_PARTS_WAIT_MS = 2_000;
/** After this long, the service worker is registered without waiting for the other parts. */
const OTHER_PARTS_WAIT_MS = 10_000;

const page = document.documentElement;

/** Whether this is the release's index.html, and not the single file or a development build. */
const isReleaseSite = Boolean(document.querySelector("meta[name=release]"));

/** @param {string} selector */
const link = (selector) => /** @type {HTMLLinkElement} */ (document.querySelector(`link${selector}`));

/** @param {RequestCache} cache */
function loadProgram(cache) {
  const source = link("[rel=program]");
  const bar = /** @type {HTMLProgressElement} */ (document.querySelector(".opening progress"));
  return download(
    source,
    cache,
    (body) => WebAssembly.compileStreaming(new Response(body, WASM)),
    (bytes) => {
      // Only a release knows its size.
      if (source.dataset.bytes) bar.value = bytes / Number(source.dataset.bytes);
    },
  );
}

/**
 * @param {string} tag
 * @param {RequestCache} cache
 * @returns {Promise<{ loader?: Record<string, string> }>}
 */
function loadCatalogue(tag, cache) {
  return download(link(`[rel=catalogue][hreflang="${tag}"]`), cache, (body) => new Response(body).json());
}

/** @param {string} tag */
const loadLanguage = (tag) => withRetries((cache) => loadCatalogue(tag, cache));

/**
 * Bundles the lab's worker into one blob URL, the only kind of worker that a file: page may start.
 * @param {RequestCache} cache
 */
async function joinWorker(cache) {
  const [bindings, program] = await Promise.all([
    download(link("[rel=worker-bindings]"), cache, (body) => new Response(body).text()),
    download(link("[rel=worker-program]"), cache, (body) => new Response(body).arrayBuffer()),
  ]);
  // A damaged worker would start and never reply, so it is validated first.
  if (!WebAssembly.validate(program) || !bindings.includes("initSync")) throw new ServerError("The worker is damaged");
  const start = `;wasm_bindgen.initSync({ module: new Uint8Array([${new Uint8Array(program)}]) });`;
  return URL.createObjectURL(new Blob([bindings, start], { type: "text/javascript" }));
}

/** @type {string | undefined} */
let workerAddress;
/** @type {Promise<string> | undefined} */
let workerDownload;

async function loadWorker() {
  try {
    return (workerAddress = await (workerDownload ??= withRetries(joinWorker)));
  } catch (error) {
    workerDownload = undefined;
    throw error;
  }
}

function prefetchForLink() {
  const parts = partsOfLink();
  parts.forEach(prefetchPart);
  // The lab reports a failure itself.
  if (parts.includes("lab")) loadWorker().catch(() => {});
}

/** Loads the parts one by one, so that none has to be waited for later. */
async function loadOtherParts() {
  await delay(BACKGROUND_DELAY_MS);
  for (const part of PARTS) await loadPart(part);
}

async function run() {
  // A frame sandboxed without allow-same-origin has an opaque origin, so the browser blocks its downloads as
  // cross-origin requests. The single file needs none.
  if (isReleaseSite && window.origin === "null") {
    location.replace(`./nimsum.html${location.search}${location.hash}`);
    return;
  }
  const language = loadLanguage(page.lang).then((catalogue) => {
    // A release has them in the page instead.
    if (catalogue.loader) showTexts(catalogue.loader);
    return catalogue;
  });
  if (page.dataset.failure) return;
  // The largest file is asked for first, so that it does not queue behind the small ones.
  const firstFile = withRetries(loadProgram);
  prefetchForLink();
  // A press on the first screen changes the fragment.
  addEventListener("hashchange", prefetchForLink);
  let downloads;
  try {
    downloads = await Promise.all([firstFile, language]);
  } catch (error) {
    console.error(error);
    // boot.js has checked that wasm works here, so a compile error means a damaged download.
    page.dataset.failure = error instanceof ServerError ? "server" : "download";
    return;
  }
  removeEventListener("hashchange", prefetchForLink);
  const [program, catalogue] = downloads;
  try {
    await init({ module_or_path: program });
    await Promise.race([Promise.all(partsOfLink().map((part) => loadPart(part))), delay(OWN_PARTS_WAIT_MS)]);
    start(page.lang, catalogue, loadLanguage, loadWorker);
  } catch (error) {
    console.error(error);
    page.dataset.failure = "crash";
    return;
  }
  await Promise.race([loadOtherParts(), delay(OTHER_PARTS_WAIT_MS)]);
  // This comes last, so that it finds the parts in the HTTP cache.
  // Offline play is optional, so a failure to register is ignored.
  if (isReleaseSite) navigator.serviceWorker?.register("./sw.js").catch(() => {});
}

/** @param {unknown} error */
function noteCrash(error) {
  // An error from anywhere else, such as a browser extension, does not stop the game.
  if (error instanceof Error && error.stack?.includes("wasm-function")) page.dataset.failure = "crash";
}

addEventListener("error", (event) => {
  // An error in the lab's worker comes here with nothing but the address of its script.
  if (workerAddress && event.filename.startsWith(workerAddress)) page.dataset.failure = "crash";
  noteCrash(event.error);
});
addEventListener("unhandledrejection", (event) => noteCrash(event.reason));
addEventListener("online", () => page.dataset.failure === "download" && location.reload());
document.getElementById("retry")?.addEventListener("click", () => location.reload());
guardSecondTaps();
followTranslation();
run();
