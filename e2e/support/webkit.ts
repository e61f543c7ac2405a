// The system's WebKit, which Playwright cannot drive, over WebDriver.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import type { Point } from "./table";

const libraries = existsSync("/usr/lib") ? readdirSync("/usr/lib") : [];
export const MINI_BROWSER = libraries.map((name) => `/usr/lib/${name}/webkit2gtk-4.1/MiniBrowser`).find(existsSync);

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export class WebKit {
  private driver?: ChildProcess;
  private address = "";

  async launch(): Promise<void> {
    const port = await freePort();
    // A group of its own lets the display, the driver and the browser be ended together.
    const command = ["-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`];
    // That display has no graphics card, and imitating one takes nearly as long as the game.
    const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    this.driver = spawn("xvfb-run", command, { detached: true, stdio: "ignore", env });
    this.address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${this.address}/status`)).toPass({ timeout: 30_000 });
    const options = { binary: MINI_BROWSER, args: ["--automation"] };
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": options } };
    const { sessionId } = await this.send<{ sessionId: string }>("POST", "/session", { capabilities });
    this.address += `/session/${sessionId}`;
  }

  close(): void {
    if (this.driver?.pid) process.kill(-this.driver.pid);
  }

  async send<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(this.address + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  evaluate<T>(script: (...args: string[]) => T, ...args: string[]): Promise<Awaited<T>> {
    return this.send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Presses at the first point and lets go at the last. */
  async stroke(first: Point, last = first): Promise<void> {
    const moveTo = ({ x, y }: Point) => ({ type: "pointerMove", duration: 0, x: Math.round(x), y: Math.round(y) });
    const carry = last === first ? [] : [moveTo(last)];
    const actions = [moveTo(first), { type: "pointerDown", button: 0 }, ...carry, { type: "pointerUp", button: 0 }];
    await this.send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}
