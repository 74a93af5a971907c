// A device in a room, as docs/rooms.md describes the requests.
import { createHash, randomUUID } from "node:crypto";

/** The code with this number. */
export const code = (number = 0) =>
  [...number.toString(17).padStart(6, "0")].map((digit) => "3479cdfhjkmnprtwx"[parseInt(digit, 17)]).join("");

export async function post(server, room, body, options = {}) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const response = await fetch(`${server.url}rooms/${room}`, { method: "POST", body: text, ...options });
  return { status: response.status, ...(await response.json()) };
}

export class Device {
  /** Without a `host`, the device is the room's host. */
  constructor(server, room, host) {
    Object.assign(this, { server, room, token: randomUUID(), state: "", rules: { seats: 300 }, host });
    this.id = createHash("sha256").update(this.token).digest("hex").slice(0, 32);
  }

  guest() {
    return new Device(this.server, this.room, this.id);
  }

  body(cursor) {
    const role = this.host ? { guest: this.host } : { host: this.rules };
    return { member: { token: this.token, role, state: this.state }, cursor, order: this.order };
  }

  async send(cursor, options) {
    const answer = await post(this.server, this.room, this.body(cursor), options);
    this.cursor = answer.cursor;
    return answer;
  }

  write(state = this.state, options) {
    this.state = state;
    return this.send(undefined, options);
  }

  poll(options) {
    return this.send(this.cursor, options);
  }
}
