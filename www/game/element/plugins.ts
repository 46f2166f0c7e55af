// What the rest of this project can plug into the element. None of it is public.
import type { TemplateResult } from "lit/html.js";
import type { GameEvent, Place } from "#wasm";
import type { Storage } from "../../lib/store/store.ts";
import type { Text } from "../../ui/text.ts";
import type { BoardView, Pictures } from "../board/types.ts";
import type { Play } from "../play/play.ts";
import type { Players } from "../seats/players.ts";
import type { Session } from "../session/session.ts";

export interface Command {
  label: Text;
  run(): void;
}

export interface MenuEntry extends Command {
  /** Above the doors, as the Voyage door, behind My games, or at the foot of Settings. */
  place: "top" | "voyage" | "games" | "settings";
  /** How many of its stages she has done. */
  done?(game: { host: Host }): number | undefined;
}

/** A message beside the board, until it is dismissed. */
export interface Notice {
  text: Text;
  command?: Command;
  /** What it complains of, such as an attribute. It goes when that is put right. */
  about?: string;
  /** It says what is going on, so it cannot be closed or crowded out. */
  lasting?: boolean;
}

/** Something that takes over the board for a while, such as a lesson. The player's own game waits. */
export interface Activity {
  /** Replaces the controls under the board. */
  panel(): TemplateResult;
  /** Replaces the line that says who should do what; undefined leaves the usual one. */
  status?(): string | undefined;
  /** Covers the board and the scores. */
  page?(): TemplateResult | undefined;
  /** A place was pressed. True if that has been dealt with, and is not to be played. */
  press?(place: Place): boolean;
  /** An action of its game has finished on screen. */
  shown?(action: string | null, events: readonly GameEvent[]): void;
  /** What its shortcut keys do. */
  readonly keys?: Readonly<Record<string, () => void>>;
  /** Whether the cards for a round's and the match's end appear. */
  readonly cards?: boolean;
  /** Whether it plays without sound or speech. */
  readonly silent?: boolean;
  /** Whether it is showing something by itself, so that nobody need touch the screen. */
  readonly running?: boolean;
  /** A class for the frame. */
  readonly look?: string;
  /** Overrides the player's settings. */
  readonly board?: Partial<BoardView>;
  /** Opens it again as it is now. With this, its result may lead to her mistakes. */
  readonly reopen?: (() => void) | undefined;
  close?(): void;
}

/** The board, as it is lent to an activity. */
export interface Stage {
  /** The game that was last put on it. */
  readonly game: Play;
  /** Puts a record on the board, with nobody playing unless `players` are given. A bad one throws. */
  load(record: string, players?: Players): void;
  /** The same, for a game that has its own session. The session is closed when the game leaves the board. */
  join(session: Session, players: Players): void;
}

/** The lessons and puzzles that have been completed, as `lesson:ID` and `puzzle:ID`. */
export interface Progress {
  read(): readonly string[];
  add(item: string): void;
}

/** One task of an assignment. The lesson, puzzle or drill reports to it, and leads nowhere else. */
export interface Task {
  /** Which of the assignment's tasks it is, and the name of their list. */
  readonly place: string;
  title(): string;
  /** How far she had got: a lesson's exercise, or a drill's run of right answers. */
  readonly step: number;
  reach(step: number): void;
  /** A try is half made. It fails unless she finishes it. */
  begin(): void;
  /** A try has failed, or she has had a hint. */
  miss(): void;
  complete(): void;
  list(): void;
  next(): void;
}

export type { Storage };

/** What the app or a kiosk adds. An element in somebody else's page has none of it. */
export interface Host {
  /** Looks for the site's own exhibit. It may call `found` after it has let the game start. */
  findExhibit?(found: () => void): Promise<void>;
  /** Fetches what `started` will need, while the engine loads. If it rejects, she can try again. */
  prepare?(): Promise<void>;
  /** The engine has loaded, and the attributes' game with it unless that was `refused`. No board shows yet. */
  started?(refused: boolean): void;
  /** The player's record has changed. `fresh` is another game altogether. */
  recorded?(fresh: boolean): void;
  /** An activity is at the place that these parameters and this record would open. With none, it has closed. */
  visiting?(parameters?: Record<string, string>, record?: string): void;
  /** A link to the app with these parameters, and this record, if the app has an address. */
  link?(parameters: Record<string, string>, record?: string): string | undefined;
  /** It is her turn in this many games far away. `label` says so in her language. */
  turns?(count: number, label: () => string): void;
  /** The engine would not load, or the computer could not choose. */
  failed?(): void;
  /** Reloads into a new version of the site, if one is waiting. */
  applyUpdate?(): void;
  readonly progress?: Progress;
  /** Opens the chart of her strength. */
  readonly showProgress?: () => void;
  /** In an assignment, the task that is being opened. */
  task?: Task;
  /** A kiosk has none. */
  readonly storage?: Storage;
  /** Where the baked board is kept, so that it shows at once next time. */
  readonly pictures?: Pictures;
  readonly menu?: readonly MenuEntry[];
  /** The count that `turns` was last given. */
  yourTurns?: number;
  /** What a public table adds along South's edge, or the `far` one. */
  edge?(far: boolean): unknown;
  /** On a public table nothing may lead out of the game: no links, files or clipboard. */
  readonly kiosk?: boolean;
}
