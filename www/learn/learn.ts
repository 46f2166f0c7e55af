import type { ActivityName } from "../element/options.ts";
import type { Table } from "../element/table.ts";

export async function open(table: Table, _name: ActivityName, _value: string) {
  table.fail((words) => words.errors.part);
}
