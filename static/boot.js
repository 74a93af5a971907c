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
 * Loads the app, or says why it cannot. Trunk writes the call.
 * @param {string} script
 * @param {string} wasm
 */
async function boot(script, wasm) {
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
    const app = await import(script);
    await app.default({ module_or_path: wasm });
  } catch (error) {
    console.error(error);
    // A file that arrived but does not compile uses features that this browser lacks.
    const tooOld = error instanceof WebAssembly.CompileError && !/magic/.test(error.message);
    page.failure = page.failure || (tooOld ? "no-wasm" : "download");
  }
}
