// What wasm-bindgen generates for src/main.rs.

export default function init(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function start(
  tag: string,
  catalogue: object,
  loadCatalogue: (tag: string) => Promise<object>,
  loadWorker: () => Promise<string>,
): void;

export function loadPart(name: string): Promise<void>;
