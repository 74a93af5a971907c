// Runs before the first paint: it picks the language and theme of the first screen, then loads the app.
"use strict";

{
  let stored = "";
  try {
    stored = localStorage.getItem("nimsum") || "";
  } catch {
    // Storage is blocked, so the browser's own choices stand.
  }
  const asked = /\blang=([\w-]+)/i.exec([location.hash, location.search, stored].join(" "));
  const tags = [asked ? asked[1] : "", ...navigator.languages];
  const tag = tags.find((tag) => /^(en|zh)\b/i.test(tag)) || "en";
  const traditional = /hant|tw|hk|mo/i.test(tag) && !/hans/i.test(tag);
  const root = document.documentElement;
  root.lang = /^en/i.test(tag) ? "en" : traditional ? "zh-Hant" : "zh-Hans";
  root.dataset.theme = (/\btheme=(\w+)/.exec(stored) || [])[1] || "system";
}

/**
 * Runs `start`, and puts a message on the page if it fails, now or later.
 * @param {() => Promise<unknown>} start
 */
async function guard(start) {
  const page = document.documentElement.dataset;
  if (typeof WebAssembly !== "object") {
    page.failure = "no-wasm";
    return;
  }
  /** @param {unknown} error */
  const onError = (error) => {
    // An error from anywhere else, such as a browser extension, does not stop the game.
    if (error instanceof Error && /wasm-function/.test(error.stack || "")) page.failure = "crash";
  };
  addEventListener("error", (event) => onError(event.error));
  addEventListener("unhandledrejection", (event) => onError(event.reason));
  try {
    await start();
    if (page.failure === "download") delete page.failure;
  } catch (error) {
    console.error(error);
    // A file that arrived but does not compile uses features that this browser lacks.
    const tooOld = error instanceof WebAssembly.CompileError && !/magic/.test(error.message);
    page.failure = page.failure || (tooOld ? "no-wasm" : "download");
  }
}

/**
 * Downloads and compiles a build, and resolves to the function that starts it.
 * @param {[string, string]} build The addresses of its script and its wasm.
 * @param {number} attempt Browsers remember a failed import, so each retry needs its own address.
 * @returns {Promise<() => Promise<unknown>>}
 */
async function download([script, wasm], attempt) {
  const compile = async () => {
    const response = await fetch(wasm);
    if (!response.ok) throw new Error(`${wasm}: ${response.status}`);
    const canStream = response.headers.get("content-type") === "application/wasm";
    return canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  };
  const [app, module] = await Promise.all([import(attempt ? `${script}?${attempt}` : script), compile()]);
  return () => app.default({ module_or_path: module });
}

/** @type {Promise<unknown> | undefined} */
let lateStyles;

/** Loads the style sheet that a release keeps out of the page: once, or again if that failed. */
function loadLateStyles() {
  const href = document.querySelector('meta[name="late-styles"]')?.getAttribute("content");
  return (lateStyles ||= new Promise((resolve, reject) => {
    if (!href) return resolve(undefined);
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: resolve });
    link.onerror = () => {
      link.remove();
      lateStyles = undefined;
      reject(new Error(`${href} did not load`));
    };
    document.head.append(link);
  }));
}

/** @param {number} ms */
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Starts with the small opening build where that is quicker, and brings in the whole one when it
 * is wanted: see src/ui/late.rs. Trunk writes the call.
 * @param {[string, string]} opening
 * @param {[string, string]} whole
 */
async function boot(opening, whole) {
  const PREFETCH_DELAY_MS = 1000;
  let attempts = 0;
  /** @type {ReturnType<typeof download> | undefined} */
  let fetching;
  const fetchWhole = () =>
    (fetching ||= Promise.all([download(whole, attempts++), loadLateStyles()]).then(
      ([start]) => start,
      (error) => {
        fetching = undefined;
        throw error;
      },
    ));
  let isWhole = false;
  const startWhole = () =>
    guard(async () => {
      const start = await fetchWhole();
      // A half-typed move would not survive the hand-over.
      while (!isWhole && document.activeElement?.id === "typed-move") await sleep(100);
      if (!isWhole) {
        isWhole = true;
        await start();
      }
    });

  const isCached = Boolean(navigator.serviceWorker && navigator.serviceWorker.controller);
  // Only a shortcut: the opening build asks for the whole one by itself when it must.
  const needsWhole = /\b(view|show|lesson|lab)=|\bgame=(?!nim(?![^&]*\+)|\d)/i.test(location.href);
  if (isCached || needsWhole) {
    await startWhole();
  } else {
    addEventListener("nimsum-wanted", startWhole);
    addEventListener("online", () => document.querySelector(".fetching") && startWhole());
    await guard(async () => (await download(opening, 0))());
  }
  await sleep(PREFETCH_DELAY_MS);
  try {
    await fetchWhole();
    // Only a finished release has a service worker: see scripts/finish-site.js.
    if (document.querySelector('meta[name="release"]')) await navigator.serviceWorker.register("./sw.js");
  } catch {
    // Offline play is a bonus, and the whole build is asked for again when it is wanted.
  }
}
