// Runs the real server, for the tests and the benchmark. `./x test` builds it first.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";

export const program = (profile = "debug") => `${process.env.CARGO_TARGET_DIR ?? "target"}/${profile}/nimsum-server`;

/** Resolves once the server listens. `stop` resolves to its exit code. */
export async function startServer(options = [], { port = 0, profile } = {}) {
  const child = spawn(program(profile), ["--port", String(port), ...options]);
  const closed = once(child, "close");
  const server = {
    pid: child.pid,
    log: "",
    async stop(signal = "SIGKILL") {
      child.kill(signal);
      return (await closed)[0];
    },
    restart: async () => Object.assign(server, await startServer(options, { port: server.port, profile })),
  };
  child.stderr.on("data", (text) => (server.log += text));
  for await (const line of createInterface(child.stdout)) {
    const url = /^Serving (http\S+\/)/.exec(line)?.[1];
    if (url) return Object.assign(server, { url, port: Number(new URL(url).port) });
  }
  await closed;
  throw new Error(`The server did not start: ${server.log}`);
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
