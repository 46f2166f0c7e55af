// The files that lie beside the scripts. Other bundlers find them by these exact `new URL` forms.

export const wasmUrl = () => new URL("./congkak-wasm_bg.wasm", import.meta.url);
export const workerUrl = () => new URL("./worker.js", import.meta.url);
