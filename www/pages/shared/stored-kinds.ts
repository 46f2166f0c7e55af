// Every kind of value that any page stores. Your data takes any other for a secret.
export { kinds as assignment } from "../../features/assignment/kinds.ts";
export { kinds as curator } from "../../features/curator/kinds.ts";
export { kinds as kiosk } from "../../features/kiosk/kinds.ts";
export { kinds as progress } from "../../features/progress/kinds.ts";
export { kinds as tournament } from "../../features/tournament/kinds.ts";
export { kinds as voyage } from "../../features/voyage/kinds.ts";
export { kinds as game } from "../../game/saved/kinds.ts";
