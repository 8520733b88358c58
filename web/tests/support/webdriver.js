// WebKitGTK and Firefox through plain WebDriver, behind as much of Playwright's `page` as a `Player` uses.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually, PATIENCE_MS, Player } from "./player.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const JSON_TYPE = { "Content-Type": "application/json" };

function miniBrowser() {
  const places = readdirSync("/usr/lib").map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`);
  return places.find(existsSync);
}

const ENGINES = {
  WebKit: {
    command: (port) => ["xvfb-run", "-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"],
    capabilities: () => ({ "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] } }),
  },
  Firefox: {
    command: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: (downloads) => {
      const prefs = {
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": false,
        // Lets a test read the clipboard, for which Firefox would show a menu.
        "dom.events.testing.asyncClipboard": true,
      };
      return { "moz:firefoxOptions": { args: ["-headless"], prefs } };
    },
  },
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class DrivenPage {
  home = mkdtempSync(join(tmpdir(), "pairfall-"));
  downloads = join(this.home, "downloads");
  #driver;
  #url;

  static async launch(engine) {
    const [page, port, { command, capabilities }] = [new DrivenPage(), await freePort(), ENGINES[engine]];
    for (const folder of [page.downloads, join(page.home, ".config")]) mkdirSync(folder);
    writeFileSync(join(page.home, ".config/user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${page.downloads}"\n`);
    const [program, ...rest] = command(port);
    const env = { PATH: process.env.PATH, HOME: page.home, LANG: "C.UTF-8", NO_AT_BRIDGE: "1", DBUS_SESSION_BUS_ADDRESS: "disabled:" };
    page.#driver = spawn(program, rest, { env, detached: true, stdio: "ignore" });
    page.#url = `http://127.0.0.1:${port}`;
    // Or a launch that fails would keep the tests from ending.
    page.#driver.unref();
    process.once("exit", () => page.#driver.exitCode ?? page.#driver.signalCode ?? process.kill(-page.#driver.pid));
    await eventually(`the driver of ${engine}`, () => page.send("status").catch(() => false));
    const { sessionId } = await page.send("session", { capabilities: { alwaysMatch: capabilities(page.downloads) } });
    page.#url += `/session/${sessionId}`;
    await page.send("timeouts", { script: PATIENCE_MS, pageLoad: PATIENCE_MS });
    await page.send("window/rect", { width: 500, height: 900 });
    return page;
  }

  async close() {
    await fetch(this.#url, { method: "DELETE" }).catch(() => {});
    this.#driver.ref();
    process.kill(-this.#driver.pid);
    await once(this.#driver, "exit");
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  async send(path, body) {
    const response = await fetch(`${this.#url}/${path}`, body && { method: "POST", headers: JSON_TYPE, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async evaluate(code, argument) {
    // Firefox runs scripts in a sandbox, and `eval` gets out of it into the page.
    const call = `(async () => JSON.stringify({ value: await (${code})(${JSON.stringify(argument)}) }))()`;
    const script = "const [call, done] = arguments; window.eval(call).then(done, (error) => done(JSON.stringify({ error: `${error}` })));";
    // Firefox answers null for a script that it has interrupted.
    const { value, error } = JSON.parse((await this.send("execute/async", { script, args: [call] })) ?? "{}");
    if (error) throw new Error(error);
    return value;
  }

  goto(url) {
    return this.send("url", { url });
  }

  /** The driver's own reload passes the service worker by. */
  async reload() {
    await this.evaluate(() => (probe.isLeaving = true));
    // The page may be gone before it has answered.
    await this.evaluate(() => location.reload()).catch(() => {});
    await eventually("the reload", () => this.evaluate(() => globalThis.probe && !probe.isLeaving).catch(() => false));
  }

  goBack() {
    return this.send("back", {});
  }

  mouse = {
    click: (x, y) => {
      const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
      const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      return this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };

  keyboard = {
    /** A letter, or Control and a letter. */
    press: (combination) => {
      const keys = combination.replace("Control", "\uE009").split("+");
      const actions = [...keys.map((value) => ({ type: "keyDown", value })), ...keys.reverse().map((value) => ({ type: "keyUp", value }))];
      return this.send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
  };

  /** How many of the browser's worker threads are running, as Linux knows it. */
  busyWorkers() {
    const read = (path, reader = readFileSync) => {
      try {
        return reader(path, "utf8");
      } catch {
        return [];
      }
    };
    const isOurs = (pid) => String(read(`/proc/${pid}/stat`)).split(") ")[1]?.split(" ")[2] === String(this.#driver.pid);
    const threads = (pid) => read(`/proc/${pid}/task`, readdirSync).map((thread) => read(`/proc/${pid}/task/${thread}/stat`));
    return readdirSync("/proc").filter(isOurs).flatMap(threads).filter((stat) => /(: |DOM )Worker\) R/.test(stat)).length;
  }
}

/** Runs in the page. WebDriver cannot work a file dialog, but it can fill in an input that is on the page. */
export function catchFilePicker() {
  const { click } = HTMLInputElement.prototype;
  HTMLInputElement.prototype.click = function () {
    if (this.type === "file") document.body.append(this);
    else click.call(this);
  };
}

export class DrivenPlayer extends Player {
  /** Only for a file that ends in a line break, which shows that it is whole. */
  async download(name, action) {
    await action();
    const path = join(this.page.downloads, name);
    const bytes = await eventually(`the download ${name}`, () => existsSync(path) && readFileSync(path).at(-1) === 10 && readFileSync(path));
    rmSync(path);
    return bytes;
  }

  async chooseFile(button, name, bytes) {
    await this.press(button);
    const path = join(this.page.home, name);
    writeFileSync(path, bytes);
    const input = await this.page.send("element", { using: "css selector", value: "input[type=file]" });
    await this.page.send(`element/${input[ELEMENT]}/value`, { text: path });
  }
}
