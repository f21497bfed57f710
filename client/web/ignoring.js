// The people whose chat the visitor does not want to hear.
import { tabMemory } from "./memory.js";
import { listOf, nameKey } from "./wire.js";

export class Ignoring {
  names = listOf(tabMemory.get("ignored"));

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {string} name */
  has(name) {
    return this.names.some((each) => nameKey(each) === nameKey(name));
  }

  /** @param {string} name */
  async toggle(name) {
    const ignores = !this.has(name);
    if (!(await this.session.ask(`${ignores ? "IGNORE" : "UNIGNORE"} ${name}`)).ok) return;
    this.names = [...this.names.filter((each) => nameKey(each) !== nameKey(name)), ...(ignores ? [name] : [])];
    tabMemory.set("ignored", this.names.join(","));
    this.session.changed();
  }

  /** The server forgets them with each connection. */
  repeat() {
    for (const name of this.names) this.session.link.ask(`IGNORE ${name}`);
  }
}
