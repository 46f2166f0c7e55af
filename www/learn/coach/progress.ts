import type { Shell } from "../../element/extensions.ts";
import type { Table } from "../../element/table.ts";

/** What has been completed. The app stores it; an embed remembers it only as long as its element lasts. */
export function progressOf({ shell }: Table): NonNullable<Shell["progress"]> {
  const done = new Set<string>();
  shell.progress ??= { read: () => [...done], add: (item) => done.add(item) };
  return shell.progress;
}
