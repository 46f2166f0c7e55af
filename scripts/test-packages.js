// `npm run test:packages`: installs the project as other people would, and plays what they get.
import { setUp, setUpChromium } from "./setup.js";
import { run } from "./shell.js";

setUp();
setUpChromium();
run("npx", "playwright", "test", "--config", "tests/packages", ...process.argv.slice(2));
