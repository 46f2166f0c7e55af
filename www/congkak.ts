// Defines <congkak-game>, and touches nothing outside it.
import { CongkakGame } from "./element/element.ts";

// A page may include the script twice.
if (!customElements.get("congkak-game")) customElements.define("congkak-game", CongkakGame);
