// Trunk's post-build hook: turns www/ and the fresh bindings into the site.
// Run by hand, it refreshes dist/ without compiling any Rust.
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { checkScripts } from "./browsers/scripts.js";
import { keepBindings, writeTypes } from "./bundle/bindings.js";
import { writeExhibitSchema } from "./bundle/exhibit-schema.js";
import { writeLicences } from "./bundle/licences.js";
import { writeKioskManifest, writeOtherPages, writePage } from "./bundle/page.js";
import { writePreviews } from "./bundle/previews.js";
import { writeScormPackage } from "./bundle/scorm.js";
import { bundleScripts } from "./bundle/scripts.js";
import { writeServiceWorker } from "./bundle/service-worker.js";
import { writeSingleFile } from "./bundle/single-file.js";
import { release, site } from "./bundle/site.js";
import { reportSize } from "./bundle/size.js";
import { writeWords } from "./bundle/words.js";
import { compileWords } from "./locales/compile.js";
import { root } from "./shell.js";

compileWords();
await keepBindings();
checkScripts();
await cp(join(root, "www/public"), site, { recursive: true });
const firstVisit = await bundleScripts();
await writePage(firstVisit);
await writeOtherPages();
await writeWords();
await writePreviews();
await writeKioskManifest();
await writeTypes();
await writeExhibitSchema();
if (release) {
  await writeServiceWorker(firstVisit);
  await writeLicences();
  await writeSingleFile();
  await writeScormPackage();
  await reportSize(firstVisit);
}
