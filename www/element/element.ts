import type { CongkakElement } from "./contract.ts";
import { ATTRIBUTES } from "./options.ts";
import { Table } from "./table.ts";

const tables = new WeakMap<HTMLElement, Table>();

/** The inside of an element, for the app that ships with it. Other pages get only the contract. */
export const tableOf = (element: HTMLElement) => tables.get(element);

export class CongkakGame extends HTMLElement implements CongkakElement {
  static observedAttributes = ATTRIBUTES;
  readonly #table = new Table(this);

  constructor() {
    super();
    tables.set(this, this.#table);
    // A record set before the element was defined would hide the accessor.
    const early = Object.getOwnPropertyDescriptor(this, "record");
    if (early && Reflect.deleteProperty(this, "record"))
      queueMicrotask(() => this.#table.setRecord(early.value));
  }

  get record() {
    return this.#table.record;
  }

  set record(record: string) {
    this.#table.setRecord(`${record ?? ""}`);
  }

  get state() {
    this.#table.flush();
    return this.#table.main?.game.state ?? null;
  }

  get ready() {
    return this.#table.start();
  }

  connectedCallback() {
    this.#table.connect();
  }

  disconnectedCallback() {
    this.#table.disconnect();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null) {
    if (old !== value) this.#table.attributeChanged(name);
  }
}
