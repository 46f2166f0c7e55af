// `npm start`: serves the game and rebuilds it on every change. Arguments go to `trunk serve`.
import { setUp } from "./setup.js";
import { run } from "./shell.js";

setUp();
run("trunk", "serve", ...process.argv.slice(2));
