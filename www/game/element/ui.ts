// What dialogs, features and pages may ask of the element. They write none of its fields.
import type { Side } from "#wasm";
import type { Dialog } from "../../ui/dialog.ts";
import type { Text, Words } from "../../ui/text.ts";
import type { Computer } from "../computer/computer.ts";
import type { Notes } from "../play/notes.ts";
import type { Play } from "../play/play.ts";
import type { Details } from "./contract.ts";
import type { Exhibit, Offer } from "./exhibit.ts";
import type { ActivityName, Control, Options } from "./options.ts";
import type { Activity, Host, Notice, Progress, Stage } from "./plugins.ts";
import type { Study } from "./result/study.ts";

/** Each of the last six members is one object, which alone keeps its state. */
export interface Ui {
  readonly language: string;
  readonly words: Words;
  readonly host: Host;
  /** A curator's, if one is named. It is there before `Host.prepare`, even if its file could not be read. */
  readonly exhibit: Exhibit | undefined;
  readonly dialog: Dialog | undefined;
  showDialog(dialog: Dialog | undefined): void;
  /** Draws again, at the end of this task. */
  update(): void;
  /**
   * Fetches a part and its words, then uses it. If it does not arrive she is told, and can try again.
   * A `cancellable` part goes unused if meanwhile she presses Escape, asks for another, or a dialog opens or closes.
   */
  fetch<Part>(load: () => Promise<Part>, use: (part: Part) => void, cancellable?: boolean): Promise<void>;

  readonly settings: SettingsApi;
  readonly dom: Dom;
  readonly messages: MessagesApi;
  readonly games: GamesApi;
  readonly loader: LoaderApi;
  readonly activities: ActivitiesApi;
}

/** The attributes, which are the one place where settings are kept. */
export interface SettingsApi {
  readonly options: Readonly<Options>;
  /** An attribute, or else what the exhibit has in its place. */
  read(attribute: string): string | null;
  /** Changes attributes as the player has asked. */
  set(attributes: Record<string, string>): void;
  shows(control: Control): boolean;
  /** Whether anything may lead to this way of learning. */
  offers(name: Offer & ActivityName): boolean;
}

/** The element and its shadow root. */
export interface Dom {
  readonly element: HTMLElement;
  /** Whether the element is in a page. */
  readonly connected: boolean;
  readonly hasFocus: boolean;
  /** Adds a style sheet, once. */
  adopt(css: string): void;
  find<Found extends HTMLElement>(selector: string): Found | null;
  /** Brings it up to date now, instead of at the end of this task. */
  render(): void;
  focusBoard(): void;
  emit<Type extends keyof Details>(type: Type, detail: Details[Type]): void;
  /** Takes a key that was pressed outside the element as if it were pressed inside. */
  onKey(event: KeyboardEvent): void;
}

/** What the element tells the player, on screen and aloud. */
export interface MessagesApi {
  /** What stands in place of the status line until the next action. */
  readonly remarked: Text | undefined;
  readonly notices: { readonly all: readonly Notice[] };
  /** Says something to a screen reader. */
  say(text: string): void;
  /** Says something in place of the status line, and aloud. */
  remark(text: Text): void;
  notify(notice: Notice): void;
  /** A notice that is also a `congkak-error`. */
  fail(text: Text, more?: Omit<Notice, "text">): void;
  /** Takes away the notices about these things, or with none named every notice and all that was said. */
  withdraw(...about: string[]): void;
}

/** Whose game is on the board. */
export interface GamesApi {
  /** The player's own game, once the engine has loaded. */
  readonly own: Play | undefined;
  /** Her own, or the one that an activity has put on the board. */
  readonly current: Play | undefined;
  readonly activity: Activity | undefined;
  readonly computer: Computer;
  readonly paused: boolean;
  pause(paused: boolean): void;
}

/** Replaces the player's own game with a record, and sets these attributes. A bad record throws. */
export interface LoaderApi {
  /** At her wish. */
  play(record: string, attributes?: Record<string, string>, notes?: Notes): void;
  /** With no event and no word. */
  restore(record: string, attributes?: Record<string, string>, notes?: Notes): void;
}

/** Opens and closes what borrows the board, such as a lesson. */
export interface ActivitiesApi {
  readonly code: ActivityCode;
  readonly progress: Progress;
  /** Fetches an activity and opens it. One that shows a game is given `record`, or else her own. */
  open(name: ActivityName, value?: string, record?: string, origin?: Origin): Promise<void>;
  /** Lends the board to an activity. */
  begin<Begun extends Activity>(create: (stage: Stage) => Begun): Begun;
  /** Closes any activity, and returns to her own game. */
  leave(): void;
}

/** Where a record comes from that is not her own game. */
export interface Origin {
  /** The side that she played, if any. */
  side: Side | undefined;
  /** What has been found out about it already. */
  study?: Study;
  /** Takes her back there, once she closes what was opened. */
  back(): void;
}

/** What an activity was asked to open. */
export interface Opening {
  /** Its attribute's value, in lower case unless it names a live game. */
  value: string;
  /** Her own game, which waits meanwhile. */
  game: Play;
  record: string;
  /** Whether that is the player's own game, which she has asked to see. */
  own: boolean;
  /** Whether the page asked for it, rather than the player. */
  byPage: boolean;
  origin?: Origin | undefined;
}

/** Where each activity's code is. The entry script gives it to the element, which offers only those that it is given. */
export type ActivityCode = Partial<Record<ActivityName, () => Promise<(ui: Ui, opening: Opening) => void>>>;
