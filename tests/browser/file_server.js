// A plain file server for the static board: in a sub-folder, with no special header.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";

const FOLDER = "/some/sub folder/";

/** The board must work on a host that knows only these media types. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** @type {(folder: string) => Map<string, Buffer>} */
export const filesIn = (folder) =>
  new Map(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(path.join(folder, name)).isFile())
      .map((name) => [name, readFileSync(path.join(folder, name))]),
  );

/**
 * @param {Map<string, Buffer>} files A test may change it while the server runs.
 * @param {string} port
 */
export async function serveFiles(files, port = "0") {
  /** @type {string[]} The name of the file in each 200 response. */
  const sent = [];
  /** @type {Set<string>} The files for which it answers 503. */
  const failing = new Set();
  const server = createServer((request, response) => {
    const wanted = decodeURI(request.url.split("?")[0]);
    const name = wanted.slice(FOLDER.length) || "index.html";
    const content = wanted.startsWith(FOLDER) && files.get(name);
    if (failing.has(name)) return response.writeHead(503).end();
    if (!content) return response.writeHead(404).end();
    const etag = `"${createHash("sha1").update(content).digest("hex")}"`;
    if (request.headers["if-none-match"] === etag) return response.writeHead(304, { etag }).end();
    const type = TYPES[path.extname(name)] ?? "application/octet-stream";
    sent.push(name);
    response.writeHead(200, { etag, "content-type": type }).end(content);
  });
  await once(server.listen(Number(port), "127.0.0.1"), "listening");
  const address = new URL(`http://127.0.0.1:${server.address().port}${FOLDER}`);
  return {
    address: address.href,
    port: address.port,
    files,
    sent,
    failing,
    stop: () => new Promise((done) => server.close(done).closeAllConnections()),
  };
}
