// Plays as a screen reader would: it knows only Chromium's accessibility tree.

import { eventually } from "./player.js";

export class Listener {
  #heard = new Set();

  constructor(page, session) {
    this.page = page;
    this.session = session;
  }

  static async on({ page }) {
    return new Listener(page, await page.context().newCDPSession(page));
  }

  async tree() {
    const { nodes } = await this.session.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const below = (node, live) => {
      const properties = Object.fromEntries((node.properties ?? []).map(({ name, value }) => [name, value.value]));
      const own = { ...properties, live: properties.live ?? live, role: node.role?.value, name: node.name?.value ?? "" };
      const children = (node.childIds ?? []).flatMap((id) => (byId.has(id) ? below(byId.get(id), own.live) : []));
      return node.ignored ? children : [{ ...own, id: node.backendDOMNodeId }, ...children];
    };
    return below(nodes[0]);
  }

  finds(what, test) {
    return eventually(what, async () => (await this.tree()).find(test));
  }

  async focusOn(pattern) {
    const isIt = ({ focused, role, name }) => focused && role !== "RootWebArea" && pattern.test(name);
    return (await this.finds(`the focus on ${pattern}`, isIt)).name;
  }

  /** Waits for a text in a live region that it has not heard yet. */
  async hears(pattern) {
    const isIt = ({ live, role, id, name }) => live && role === "StaticText" && !this.#heard.has(id) && pattern.test(name);
    const { id, name } = await this.finds(`an announcement of ${pattern}`, isIt);
    this.#heard.add(id);
    return name;
  }

  /** A screen reader's press is a click with no pointer. */
  async press(wanted, pattern) {
    const { id } = await this.finds(`the ${wanted} ${pattern}`, ({ role, name }) => role === wanted && pattern.test(name));
    const { object } = await this.session.send("DOM.resolveNode", { backendNodeId: id });
    await this.session.send("Runtime.callFunctionOn", {
      objectId: object.objectId,
      functionDeclaration: "function () { this.click(); }",
    });
  }
}
