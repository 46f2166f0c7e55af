import { common } from "./scripts/bundler.js";

export default { define: common.define, test: { include: ["tests/unit/*.test.js"], testTimeout: 120_000 } };
