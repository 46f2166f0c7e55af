import { expose } from "comlink";
import init from "#wasm";
import { Searches } from "./searches.ts";

export class WorkerSearches extends Searches {
  async start(module: WebAssembly.Module) {
    await init({ module_or_path: module });
  }
}

expose(new WorkerSearches());
