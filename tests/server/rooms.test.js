// The access rules and the limits of the rooms, against the real server.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Device, code, post } from "./device.js";
import { startServer } from "./process.js";

async function start(t, ...options) {
  const server = await startServer(["--no-site", ...options]);
  t.after(() => server.stop());
  return server;
}

async function openRoom(server, number = 0) {
  const host = new Device(server, code(number));
  assert.equal((await host.write("from the host")).status, 200);
  return host;
}

const states = ({ slots }) => slots.map((slot) => slot.state);
const refusal = ({ status, refusal, message }) => `${status} ${refusal}${message ? "" : " without a message"}`;
const look = (server, number, options) => post(server, code(number), {}, options);

test("the host reads every guest, and a guest or a newcomer only the host", async (t) => {
  const server = await start(t);
  const host = await openRoom(server);
  const [al, bo] = [host.guest(), host.guest()];
  await al.write("al");
  assert.deepEqual(states(await bo.write("bo")), ["from the host"]);
  assert.deepEqual(states(await look(server, 0)), ["from the host"]);
  const { slots } = await host.write();
  assert.deepEqual(slots, [
    { id: al.id, state: "al", is_present: true },
    { id: bo.id, state: "bo", is_present: true },
  ]);

  // Another guest's write does not answer a guest's poll.
  const waiting = bo.poll();
  await al.write("al again");
  await host.write("next step");
  assert.deepEqual(states(await waiting), ["next step"]);
});

test("only its token writes a slot: an identity is no token, and a guest cannot become the host", async (t) => {
  const server = await start(t);
  const host = await openRoom(server);
  const al = host.guest();
  await al.write("al");
  const asHost = (token) => Object.assign(new Device(server, code()), { token }).write("forged");
  assert.equal(refusal(await asHost(host.id)), "409 taken");
  assert.equal(refusal(await asHost(al.token)), "409 taken");
  await Object.assign(host.guest(), { token: al.id }).write("forged");
  assert.deepEqual(states(await al.write()), ["from the host"]);
  assert.equal((await host.write()).slots.find((slot) => slot.id === al.id).state, "al");
});

test("a poll gets only what has changed, and writes nothing", async (t) => {
  const host = await openRoom(await start(t));
  const [al, bo] = [host.guest(), host.guest()];
  await al.write("al");
  await host.write();
  host.state = "an older state";
  const waiting = host.poll();
  assert.deepEqual(states(await bo.write("bo")), ["from the host"]);
  const update = await waiting;
  assert.deepEqual([update.is_whole, states(update)], [false, ["bo"]]);
});

test("a write that was delayed does not replace a later one", async (t) => {
  const server = await start(t);
  const host = await openRoom(server);
  for (const [page, number, kept] of [
    [1, 5, "1 5"],
    [1, 4, "1 5"],
    [2, 1, "2 1"],
  ]) {
    host.order = { page, number };
    await host.write(`${page} ${number}`);
    assert.deepEqual(states(await look(server, 0)), [kept]);
  }
});

test("the host's rules remove, lock and close, and end an open poll", async (t) => {
  const server = await start(t);
  const host = await openRoom(server);
  const [al, bo] = [host.guest(), host.guest()];
  await al.write("al");
  await bo.write("bo");
  const removed = bo.poll();
  host.rules = { seats: 300, removed: [bo.id], only: [al.id] };
  assert.deepEqual(states(await host.write()), ["al"]);
  assert.equal(refusal(await removed), "403 removed");
  assert.equal(refusal(await bo.write()), "403 removed");
  assert.equal(refusal(await host.guest().write()), "403 locked");
  assert.equal(refusal(await look(server, 0)), "403 locked");

  await al.write("al's last");
  const closed = al.poll();
  host.rules.is_closed = true;
  assert.deepEqual(states(await host.write()), ["al's last"]);
  assert.equal(refusal(await closed), "410 closed");
  host.rules.is_closed = false;
  assert.equal(refusal(await host.write()), "410 closed");
});

test("after a restart a guest rebuilds the room, and only its host can have it", async (t) => {
  const server = await start(t);
  const host = await openRoom(server);
  const friend = host.guest();
  await friend.write("friend");
  await server.stop();
  await server.restart();
  assert.deepEqual(states(await friend.poll()), []);
  assert.equal(refusal(await look(server, 0)), "404 no_room");
  assert.equal(refusal(await new Device(server, code()).write()), "409 taken");
  await host.guest().write("a stranger");
  host.rules = { seats: 1 };
  assert.deepEqual(states(await host.poll()), ["friend"]);
});

test("a device that hangs up is shown as away, and an idle room expires", async (t) => {
  const server = await start(t, "--expire-after", "2", "--max-rooms", "2");
  const [host] = [await openRoom(server), await openRoom(server, 1)];
  const [al, hangUp] = [host.guest(), new AbortController()];
  await al.write("al");
  await host.write();
  const [update] = await Promise.all([
    host.poll(),
    al.poll({ signal: hangUp.signal }).catch(() => {}),
    sleep(100).then(() => hangUp.abort()),
  ]);
  assert.deepEqual(update.slots, [{ id: al.id, state: "al", is_present: false }]);
  assert.equal((await look(server, 0)).status, 200);
  assert.equal(refusal(await look(server, 1)), "404 no_room");
  await openRoom(server, 2);
});

test("a request is limited in size, and must be well formed", async (t) => {
  const server = await start(t);
  const host = await openRoom(server);
  assert.equal((await host.write("x".repeat(65_536))).status, 200);
  assert.equal(refusal(await host.write("x".repeat(96 * 1024))), "413 too_large");
  const member = (change) => ({ member: { token: host.token, role: { host: { seats: 1 } }, state: "", ...change } });
  for (const body of ["", "{", "[[[[", { cursor: -1 }, member({ token: "short" }), member({ role: { guest: "al" } })])
    assert.equal(refusal(await post(server, code(), body)), "400 malformed", JSON.stringify(body));
  assert.equal(refusal(await post(server, "no-code", {})), "404 no_room");
});

test("a room has at most 300 seats, whatever its host asks for", async (t) => {
  const host = await openRoom(await start(t));
  host.rules = { seats: 1000 };
  await host.write();
  const first = host.guest();
  await first.write();
  for (let count = 1; count < 300; count += 1) assert.equal((await host.guest().write()).status, 200);
  assert.equal(refusal(await host.guest().write()), "403 full");
  assert.equal((await first.write("still in")).status, 200);
});

test("the rooms are limited in number", async (t) => {
  const server = await start(t, "--max-rooms", "1");
  const host = await openRoom(server);
  assert.equal(refusal(await new Device(server, code(1)).write()), "503 busy");
  assert.equal((await host.guest().write()).status, 200);
});

test("the rooms are limited in memory, and closing one frees its share", async (t) => {
  const server = await start(t, "--max-memory", "1");
  const [host, other, large] = [await openRoom(server), await openRoom(server, 1), "x".repeat(64_000)];
  let count = 0;
  while (count < 100 && (await host.guest().write(large)).status === 200) count += 1;
  assert.equal(count, 16);
  assert.equal(refusal(await other.write(large)), "503 busy");
  host.rules.is_closed = true;
  await host.write();
  assert.equal((await other.write(large)).status, 200);
});

test("one room is limited in memory too", async (t) => {
  const server = await start(t);
  const [host, other, large] = [await openRoom(server), await openRoom(server, 1), "x".repeat(64_000)];
  let count = 0;
  while (count < 200 && (await host.guest().write(large)).status === 200) count += 1;
  assert.equal(count, 128);
  assert.equal((await other.write(large)).status, 200);
});

test("the open polls are limited in number", async (t) => {
  const host = await openRoom(await start(t, "--max-requests", "1"));
  const guests = [host.guest(), host.guest()];
  for (const guest of guests) await guest.write();
  const polls = guests.map((guest) => guest.poll());
  assert.equal(refusal(await Promise.race(polls)), "503 busy");
  await host.write("next");
  assert.deepEqual((await Promise.all(polls)).map((answer) => answer.status).sort(), [200, 503]);
});

const from = (address) => ({ headers: { "x-real-ip": address } });

test("an address may open only so many rooms a minute, and cannot claim to be another", async (t) => {
  const server = await start(t, "--new-rooms-per-minute", "2");
  const [host] = [await openRoom(server), await openRoom(server, 1)];
  assert.equal(refusal(await new Device(server, code(2)).write("", from("192.0.2.1"))), "429 too_fast");
  assert.equal((await host.write()).status, 200);
});

test("an address may try only so many wrong codes, which stops neither its members nor other addresses", async (t) => {
  const server = await start(t, "--wrong-codes-per-minute", "2", "--behind-proxy");
  const host = await openRoom(server);
  for (const last of [1, 2]) assert.equal(refusal(await look(server, 9, from(`2001:db8::${last}`))), "404 no_room");
  assert.equal(refusal(await look(server, 0, from("2001:db8::3"))), "429 too_fast");
  assert.equal((await host.guest().write("", from("2001:db8::3"))).status, 200);
  assert.equal((await look(server, 0, from("192.0.2.1"))).status, 200);
});

test("ten classes behind one address stay within the default limits, with typing mistakes and a restart", async (t) => {
  const server = await start(t);
  const devices = [];
  for (let number = 0; number < 10; number += 1) {
    const host = await openRoom(server, number);
    devices.push(host, ...Array.from({ length: 32 }, () => host.guest()));
    for (let slip = 0; slip < 16; slip += 1) assert.equal((await look(server, 99)).status, 404);
  }
  for (const device of devices) assert.equal((await device.write("work")).status, 200);
  await server.stop();
  await server.restart();
  for (const device of devices.reverse()) assert.equal((await device.poll()).status, 200);
});

test("a signal ends the open polls and the server, whose log has no text, token, code or address", async (t) => {
  const server = await start(t);
  const host = await openRoom(server);
  const al = host.guest();
  await al.write("name=Alice");
  await host.write();
  const polls = [al.poll(), host.poll()];
  await sleep(500);
  assert.equal(await server.stop("SIGTERM"), 0);
  for (const answer of await Promise.all(polls)) assert.deepEqual(answer.slots, []);
  assert.match(server.log, /a room was opened[^]*stopped/);
  for (const secret of ["Alice", al.token, al.id, ` ${code()}`, `=${code()}`, "127.0.0.1", "still open"])
    assert.ok(!server.log.includes(secret), secret);
});
