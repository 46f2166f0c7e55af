export default { test: { include: ["tests/unit/*.test.js"], testTimeout: 120_000 } };
