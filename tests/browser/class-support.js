// A teacher and her pupils, each on a device of her own.
import { button, expect, press } from "./support.js";

/** Makes a tournament of short games or of fair pairs, and returns its code and the link in its QR code. */
export async function announce(teacher, address, system = "Swiss", isFair = false) {
  await teacher.goto(`${address}/teachers.html#tournament/new`);
  await teacher.getByRole("radio", { name: "Online" }).check();
  await teacher.getByRole("radio", { name: system }).check();
  await teacher.getByLabel("Title").fill("4 Biru");
  if (!isFair) await teacher.getByLabel("Each game").selectOption("Short, on a small board");
  await press(teacher, "Get a code");
  const code = await teacher.locator(".invitation .code").innerText();
  return { code, link: await teacher.locator(".invitation a").getAttribute("href") };
}

export async function type(pupil, label, text) {
  await pupil.getByLabel(label).fill(text);
  await pupil.getByLabel(label).press("Enter");
}

export const told = (pupil) => pupil.locator(".pupil");

export async function join(pupil, name, link) {
  if (link) await pupil.goto(`${link}&speed=instant`);
  await type(pupil, "Your name", name);
  await expect(pupil.locator(".own-name")).toBeVisible();
}

/** A pupil who has no page. */
export const enter = (server, link, name) =>
  fetch(`${server.url}/api/tournaments/${/online=([\w-]+)/.exec(link)[1]}/players`, {
    method: "POST",
    headers: { authorization: `Bearer ${name.padEnd(22, "x")}`, "content-type": "application/json" },
    body: JSON.stringify({ name }),
  });

export const tableOf = (teacher, name) => teacher.locator("button.table", { hasText: name });

export async function settle(teacher, winner) {
  await tableOf(teacher, winner).click();
  await press(teacher, "Settle this game", `${winner} won`);
}

export async function openPlayer(teacher, name) {
  await teacher.locator(".players").getByRole("button", { name }).click();
  await button(teacher, "Rename").waitFor();
}
