// A client of `congkak-server`, over bare sockets: Node's HTTP client would cost more
// than the server that it is to measure.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { startServer } from "../scripts/game-server.js";
import { program } from "./harness.js";

const LIMITS = ["--requests-per-second", "--games-per-minute", "--streams-per-address"];
const UNLIMITED = LIMITS.flatMap((limit) => [limit, "10000000"]);
const command = [program("congkak-server")];
/** One read at a time uses it, so all sockets can share it. */
const buffer = Buffer.alloc(1 << 16);

/** A server's address, with connections that are kept for the next request. */
function reach(server, sockets) {
  const port = Number(new URL(server.url).port);
  const idle = [];
  function open(read) {
    const callback = (length) => void read(buffer.subarray(0, length));
    const socket = connect({ host: "127.0.0.1", port, noDelay: true, onread: { buffer, callback } });
    sockets.push(socket.on("error", () => {}));
    return socket;
  }
  function connection() {
    const own = { left: 0 };
    own.socket = open((bytes) => {
      if (!own.left) {
        own.start = bytes.toString("latin1", 0, 600);
        own.left = own.start.indexOf("\r\n\r\n") + 4 + Number(/content-length: (\d+)/.exec(own.start)[1]);
      }
      own.left -= bytes.length;
      if (own.wanted) own.text += bytes;
      if (own.left) return;
      idle.push(own);
      if (own.start.startsWith("HTTP/1.1 20")) own.resolve(own.text.split("\r\n\r\n")[1]);
      else own.reject(new Error(own.start));
    });
    return own;
  }
  return {
    /** Resolves once all of the answer has come: to its body, if that is `wanted`. */
    post(path, secret, body, wanted = false) {
      let own = idle.shift();
      while (own?.socket.destroyed) own = idle.shift();
      own ??= connection();
      const text = JSON.stringify(body);
      const headers = `Host: bench\r\nAuthorization: Bearer ${secret}\r\nContent-Length: ${text.length}`;
      own.socket.write(`POST /api/${path} HTTP/1.1\r\n${headers}\r\n\r\n${text}`);
      return new Promise((resolve, reject) => Object.assign(own, { resolve, reject, wanted, text: "" }));
    },
    /** Opens a stream, and gives a function that waits until all of the next view has come. */
    async watch(path) {
      let told;
      const next = () => new Promise((resolve) => (told = resolve));
      const socket = open((bytes) => bytes.includes("}\n\n", -8) && told());
      const first = next();
      await once(socket, "connect");
      socket.write(`GET /api/${path} HTTP/1.1\r\nHost: bench\r\n\r\n`);
      await first;
      return next;
    },
  };
}

/** Starts the server, by default on a new SQLite file and with no limits to speak of. */
export async function startOurs(database, flags = UNLIMITED) {
  const server = await startServer({ database, flags, command });
  const sockets = [];
  const { post, watch } = reach(server, sockets);
  return {
    pid: server.pid,
    watch,
    call: async (path, secret, body) => JSON.parse(await post(path, secret, body, true)),
    /** Makes a game whose first `played` actions are over. Gives a function that plays the next, and tells both. */
    async open({ keys, actions }, played = 0) {
      const secrets = { S: randomUUID(), N: randomUUID() };
      const record = [keys, ...actions.slice(0, played)].join(" ");
      const { id, invite } = await this.call("games", secrets.S, { record });
      await post(`games/${id}/join`, secrets.N, { invite });
      const events = `games/${id}/events?since=${played}`;
      const streams = [await watch(events), await watch(events)];
      let next = played;
      return () => {
        const at = next++;
        const action = actions[at];
        const sent = post(`games/${id}/actions?since=${at}`, secrets[action[0]], { action, at });
        return Promise.all([sent, ...streams.map((told) => told())]);
      };
    },
    /**
     * Makes a game with two streams, and gives a function that sends a seat's request and gives her view.
     * `query` is added to the streams' own.
     */
    async seat(body, query) {
      const secrets = { S: randomUUID(), N: randomUUID() };
      const { id, invite } = await this.call("games", secrets.S, body);
      await post(`games/${id}/join`, secrets.N, { invite });
      for (const _ of "SN") await watch(`games/${id}/events?since=0${query}`);
      return (side, route, body) => this.call(`games/${id}/${route}`, secrets[side], body);
    },
    async close() {
      await server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
