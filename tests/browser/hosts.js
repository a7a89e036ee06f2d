// The two hosts of the page: the real binary, and the static site on a plain file server.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const inTarget = (path) => fileURLToPath(new URL(`../../target/${path}`, import.meta.url));
const BINARY = process.env.KNIGHTFIVE ?? inTarget("debug/knightfive");
export const SITE = inTarget("www");

/** All that the file server knows of the site. It has no type for WebAssembly. */
const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const SUB_FOLDER = "/some/folder/";

export class Knightfive {
  home = mkdtempSync(join(tmpdir(), "knightfive-"));
  port = 0;

  async start() {
    const options = { env: { HOME: this.home }, stdio: ["ignore", "pipe", "inherit"] };
    this.process = spawn(BINARY, ["web", "--port", this.port, "--no-open", "--json"], options);
    const [line] = await once(createInterface(this.process.stdout), "line");
    this.url = JSON.parse(line).url;
    this.port = new URL(this.url).port;
  }

  async stop() {
    if (this.process.kill()) await once(this.process, "exit");
  }

  /** Runs a command in the same home, and gives its lines of JSON. */
  run(args, input = "") {
    const options = { env: { HOME: this.home }, cwd: this.home, input, encoding: "utf8", stdio: "pipe" };
    const lines = execFileSync(BINARY, [...args, "--json"], options).split("\n");
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  }

  /** The processor time that the server has used, in ticks of about 10 ms. */
  ticks() {
    const fields = readFileSync(`/proc/${this.process.pid}/stat`, "utf8").split(" ");
    return Number(fields[13]) + Number(fields[14]);
  }
}

export class Site extends Knightfive {
  /** Gives the content of a file. A test replaces it to publish something else. */
  read = (name) => readFile(join(SITE, name));

  async start() {
    this.server = createServer(async (request, response) => {
      const { pathname } = new URL(request.url, this.url);
      const name = pathname.slice(SUB_FOLDER.length) || "index.html";
      const content = pathname.startsWith(SUB_FOLDER) && (await this.read(name).catch(() => null));
      response.writeHead(content ? 200 : 404, {
        "Content-Type": MEDIA_TYPES[extname(name)] ?? "application/octet-stream",
      });
      response.end(content || "");
    });
    await once(this.server.listen(this.port, "127.0.0.1"), "listening");
    this.port = this.server.address().port;
    this.url = `http://127.0.0.1:${this.port}${SUB_FOLDER}`;
  }

  async stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
