// The rooms under load, on loopback. The last case needs nginx and openssl, and uses docs/nginx.conf.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { find } from "../tests/browser/programs.js";
import { Device, code } from "../tests/server/device.js";
import { freePort, startServer } from "../tests/server/process.js";

const PUPILS = 30;
const ANSWERING_MS = 10_000;
const PATIENCE_MS = 30_000;
const RETRY_MS = 500;

const start = (...options) => startServer(["--no-site", ...options], { profile: "server" });

/** The peak of a process's resident memory, in MiB. */
const peakMemory = (pid) => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;

/** Does what the page does: it polls, and on a change drops the poll and its connection to write. */
class Tab {
  constructor(device, onSlot) {
    const client = device.server.url.startsWith("https") ? https : http;
    Object.assign(this, { device, onSlot, client, turn: 0 });
    this.agent = new client.Agent({ keepAlive: true, ca: device.server.certificate });
  }

  async exchange(cursor) {
    const { server, room } = this.device;
    const request = (this.request = this.client.request(`${server.url}rooms/${room}`, {
      method: "POST",
      agent: this.agent,
    }));
    request.on("error", () => {}).end(JSON.stringify(this.device.body(cursor)));
    const [response] = await once(request, "response");
    return json(response);
  }

  /** Resolves once the server has the state. */
  write(state) {
    this.stop();
    Object.assign(this.device, { state, order: { page: 1, number: this.turn } });
    return new Promise((resolve) => this.talk(this.turn, resolve));
  }

  async talk(turn, onAnswer) {
    let cursor;
    while (turn === this.turn) {
      const update = await this.exchange(cursor).catch(() => ({}));
      cursor = update.cursor;
      update.slots?.forEach(this.onSlot);
      if (update.slots) onAnswer();
      else if (turn === this.turn) await sleep(RETRY_MS);
    }
  }

  stop() {
    this.turn += 1;
    this.request?.destroy();
  }
}

/** Every pupil answers once, at times spread evenly over 10 s. Gives each answer's delay, or Infinity if it was lost. */
async function runClasses(server, rooms, halfway = () => {}) {
  const [tabs, pupils, sentAt, delays] = [[], [], new Map(), new Map()];
  const onSlot = ({ id, state }) => {
    if (state.includes("slide") && !delays.has(id)) delays.set(id, performance.now() - sentAt.get(id));
  };
  for (let room = 0; room < rooms; room += 1) {
    const teacher = new Tab(new Device(server, code(room)), onSlot);
    await teacher.write("view=pupil&plan=primary");
    const own = Array.from({ length: PUPILS }, () => new Tab(teacher.device.guest(), () => {}));
    await Promise.all(own.map((pupil) => pupil.write("name=ifxg4")));
    own.forEach((pupil, seat) => (pupils[seat * rooms + room] = pupil));
    tabs.push(teacher, ...own);
  }
  const answers = pupils.map(async (pupil, index) => {
    await sleep((ANSWERING_MS * index) / pupils.length);
    sentAt.set(pupil.device.id, performance.now());
    pupil.write("name=ifxg4&slide-1=win");
  });
  await Promise.all([...answers, sleep(ANSWERING_MS / 2).then(halfway)]);
  for (let waited = 0; delays.size < pupils.length && waited < PATIENCE_MS; waited += 100) await sleep(100);
  for (const tab of tabs) {
    tab.stop();
    tab.agent.destroy();
  }
  return pupils.map((pupil) => delays.get(pupil.device.id) ?? Infinity).sort((a, b) => a - b);
}

function report(name, delays, memory = "") {
  const at = (share) => delays[Math.ceil(share * delays.length) - 1].toFixed(1);
  const lost = delays.filter((delay) => delay === Infinity).length;
  console.log(
    `${name}: ${lost} of ${delays.length} lost; median ${at(0.5)} ms, 99% ${at(0.99)} ms, longest ${at(1)} ms${memory}`,
  );
  if (lost > 0) process.exitCode = 1;
}

async function alone(rooms) {
  const server = await start();
  try {
    const idle = peakMemory(server.pid).toFixed(1);
    const delays = await runClasses(server, rooms);
    report(`${rooms} rooms`, delays, `; ${idle} MiB idle, ${peakMemory(server.pid).toFixed(1)} MiB at the peak`);
  } finally {
    await server.stop();
  }
}

async function behindNginx(nginx, rooms) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "nimsum-nginx-")), await freePort()];
  const servers = [await start("--behind-proxy"), await start("--behind-proxy")];
  const keyOptions = "-x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem";
  const names = "-subj /CN=nimsum -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", ["req", ...`${keyOptions} ${names}`.split(" ")], { cwd: folder, stdio: "ignore" });
  const site = readFileSync("docs/nginx.conf", "utf8")
    .replace(/:808(\d)/g, (_, number) => `:${servers[number - 1].port}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/nimsum", folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  const main = "daemon off; pid nginx.pid; worker_rlimit_nofile 8192; events { worker_connections 8192; }";
  writeFileSync(join(folder, "nginx.conf"), `${main} http { ${temporary.join(" ")}\n${site} }`);
  const proxy = spawn(nginx, ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { stdio: "inherit" });
  try {
    const front = { url: `https://127.0.0.1:${port}/`, certificate: readFileSync(join(folder, "fullchain.pem")) };
    const opened = (server) => server.log.split("a room was opened").length - 1;
    const delays = await runClasses(front, rooms, () => servers[0].stop());
    if (opened(servers[0]) === 0) throw new Error("No room was on the killed server");
    report(`${rooms} rooms behind nginx, of which ${opened(servers[0])} were on the killed server`, delays);
  } finally {
    proxy.kill();
    await Promise.all([once(proxy, "close"), ...servers.map((server) => server.stop())]);
    rmSync(folder, { recursive: true });
  }
}

// A server that never answers must not leave the benchmark running.
setTimeout(() => process.exit(1), 300_000).unref();
await alone(200);
await alone(20);
const nginx = find("nginx");
if (nginx) await behindNginx(nginx, 20);
else console.log("Skipped the two servers, since nginx is not on the PATH");
