// One small interface to two browsers. Playwright drives only its own builds of them.

import puppeteer from "puppeteer-core";
import { Builder } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { which } from "../../scripts/shell.js";

export async function Firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: which("firefox-esr", "firefox"),
    defaultViewport: { width: 1000, height: 700 },
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    go: (url) => page.goto(url),
    evaluate: (work, ...args) => page.evaluate(work, ...args),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export async function WebKit() {
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(which("WebKitWebDriver"), {
    port,
    loopback: true,
    args: [`--port=${port}`],
  });
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await driver.manage().window().setRect({ width: 1000, height: 750 });
  return {
    version: (await driver.getCapabilities()).getBrowserVersion(),
    go: (url) => driver.get(url),
    evaluate: (work, ...args) => driver.executeScript(work, ...args),
    click: (x, y) => driver.actions({ async: true }).move({ x, y, duration: 0 }).press().release().perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    close: () => driver.quit().finally(() => service.kill()),
  };
}
