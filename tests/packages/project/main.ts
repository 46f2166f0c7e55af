import "congkak";
import type { State } from "congkak";
import init, { Game } from "congkak/wasm";

const element = document.querySelector("congkak-game");

element?.addEventListener("congkak-end", async ({ detail }) => {
  await init();
  const state: State = new Game(detail.record).state;
  document.title = `${state.stores}`;
  // @ts-expect-error A result is a side or a draw, so the types have not decayed to `any`.
  detail.result satisfies number;
});
