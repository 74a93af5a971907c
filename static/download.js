// Downloads that notice a stalled connection, and are retried.

/** A download that receives no data for this long is aborted. */
const STALL_MS = 15_000;
/** The delay before each retry. */
const RETRY_MS = [1_000, 3_000];

/** The server answered, but not with the file. */
export class ServerError extends Error {}

/** The options of a Response that holds wasm. The type is given here, since many servers do not know it. */
export const WASM = { headers: { "content-type": "application/wasm" } };

/** @param {number} ms */
export const delay = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Downloads the file of `source`, and gives it to `read` as it arrives.
 * @template T
 * @param {HTMLLinkElement} source
 * @param {RequestCache} cache
 * @param {(body: ReadableStream<Uint8Array>) => Promise<T>} read
 * @param {(bytes: number) => void} [onProgress]
 */
export async function download(source, cache, read, onProgress) {
  const stall = new AbortController();
  let timer = 0;
  const waitForMore = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => stall.abort(), STALL_MS);
  };
  let received = 0;
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, output) {
      waitForMore();
      received += chunk.length;
      onProgress?.(received);
      output.enqueue(chunk);
    },
    flush: () => clearTimeout(timer),
  });
  waitForMore();
  try {
    const response = await fetch(source.href, { cache, signal: stall.signal });
    if (!response.ok || !response.body) throw new ServerError(`${source.href}: ${response.status}`);
    return await read(response.body.pipeThrough(counter));
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Calls `load`, and retries if it fails. Retries bypass the HTTP cache, which may hold a damaged copy.
 * @template T
 * @param {(cache: RequestCache) => Promise<T>} load
 */
export async function withRetries(load) {
  for (let tries = 0; ; tries += 1) {
    try {
      return await load(tries ? "reload" : "default");
    } catch (error) {
      if (tries === RETRY_MS.length) throw error;
      document.documentElement.dataset.retrying = "";
      await delay(RETRY_MS[tries]);
    }
  }
}
