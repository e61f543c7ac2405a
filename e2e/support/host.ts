// The site as `fairdeal site` writes it, under a sub-path of the plainest of hosts.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { BINARY } from "./programs";
import { test as base } from "./table";

const PREFIX = "/games/patience/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

export class Host {
  url = "";
  /** The path of every request so far. */
  readonly requests: string[] = [];
  /** Says which requests get the front page, with status 200, in place of their file. */
  misanswers: (file: string) => boolean = () => false;

  private readonly server = createServer(({ url = "" }, response) => {
    const asked = url.slice(PREFIX.length).replace(/(^|\/)$/, "$1index.html");
    this.requests.push(asked);
    const file = this.misanswers(asked) ? "index.html" : asked;
    try {
      const body = readFileSync(path.join(this.directory, file));
      const type = TYPES[path.extname(file)] ?? "application/octet-stream";
      const caching = asked.startsWith("app-") ? "max-age=31536000" : "no-cache";
      response.writeHead(200, { "content-type": type, "cache-control": caching }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });

  constructor(readonly directory: string) {}

  async start(): Promise<void> {
    this.publish();
    await new Promise<void>((listening) => this.server.listen(0, "127.0.0.1", listening));
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${PREFIX}`;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  publish(...options: string[]): void {
    rmSync(this.directory, { recursive: true, force: true });
    execFileSync(BINARY, ["site", this.directory, ...options], { stdio: "ignore" });
  }

  /** Replaces the site by one whose assets are in `app-next`, so that the old ones are gone. */
  publishNextRelease(): void {
    this.publish("--feedback", "https://example.org/");
    const inside = (name: string) => path.join(this.directory, name);
    const names = readdirSync(this.directory, { recursive: true, encoding: "utf8" });
    const [assets] = names.filter((name) => name.startsWith("app-")).sort();
    for (const name of names.filter((name) => !name.startsWith("app-") && statSync(inside(name)).isFile()))
      writeFileSync(inside(name), readFileSync(inside(name), "utf8").replaceAll(assets, "app-next"));
    renameSync(inside(assets), inside("app-next"));
  }
}

export const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use, info) => {
    const host = new Host(info.outputPath("site"));
    await host.start();
    await use(host);
    host.stop();
  },
});
