// The built site, on the plainest static host there can be: a sub-path, and no header but the media type.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const BUILD = process.env.PAIRFALL_SITE ?? fileURLToPath(new URL("../../../target/web", import.meta.url));
const SUB_PATH = "/games/pairfall/";
const MEDIA_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

function readBuild() {
  const paths = readdirSync(BUILD, { recursive: true }).filter((path) => statSync(join(BUILD, path)).isFile());
  return new Map(paths.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(BUILD, path))]));
}

export class Site {
  files = readBuild();
  mediaTypes = { ...MEDIA_TYPES };
  /** Each answered request, as `{ path, bytes }`. */
  served = [];
  /** Cuts every connection. Unlike the browser's offline switch, that is sure to reach the service worker. */
  isDown = false;
  /** Requests for "meeting" are answered only once this many have come. */
  meetingSize = 1;
  #meeting = [];
  #server = createServer((request, response) => this.#respond(request, response));
  #gzipped;

  static async start({ gzip = false } = {}) {
    const site = new Site();
    if (gzip) site.#gzipped = new Map([...site.files].map(([path, bytes]) => [path, gzipSync(bytes)]));
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    return site;
  }

  get origin() {
    return `http://127.0.0.1:${this.#server.address().port}`;
  }

  get url() {
    return this.origin + SUB_PATH;
  }

  get release() {
    return /data-release="(\w+)"/.exec(this.files.get("index.html"))[1];
  }

  /** Adds a script to the page, before all others. */
  inject(script) {
    const page = this.files.get("index.html").toString();
    this.files.set("index.html", Buffer.from(page.replace("<title>", () => `<script>${script}</script><title>`)));
  }

  /** Replaces the site by the same game under another release's name. The old folder is gone. */
  publish(release) {
    const old = this.release;
    const renamed = ([path, bytes]) =>
      path.startsWith(old)
        ? [path.replace(old, release), bytes]
        : [path, Buffer.from(bytes.toString().replaceAll(old, release))];
    this.files = new Map([...this.files].map(renamed));
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #respond(request, response) {
    if (this.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, this.origin);
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    if (path === "meeting") return this.#meet(response);
    const body = pathname.startsWith(SUB_PATH) && (this.#gzipped ?? this.files).get(path);
    if (!body) return response.writeHead(404).end("Not found");
    this.served.push({ path, bytes: body.length });
    response.setHeader("Content-Type", this.mediaTypes[extname(path)] ?? "application/octet-stream");
    if (this.#gzipped) response.setHeader("Content-Encoding", "gzip");
    response.end(body);
  }

  #meet(response) {
    if (this.#meeting.push(response) < this.meetingSize) return;
    for (const waiting of this.#meeting.splice(0)) waiting.end();
  }
}
