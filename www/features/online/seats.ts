// The seats that this device holds in games far away.
import * as v from "valibot";
import type { Outcome, Preset, Side } from "#wasm";
import type { Ui } from "../../game/element/ui.ts";
import { other } from "../../game/places.ts";
import type { ServerView } from "../../game/server/server.ts";
import { Secrets, type StoredSecret } from "./secrets.ts";

/** An action as the server takes it. */
export interface Choice {
  action: string;
  at: number;
}

export interface Seat extends StoredSecret {
  side: Side;
  preset: Preset;
  /** The invitation by which she took it, or the secret that it moved here from. */
  invite?: string | undefined;
  from?: string | undefined;
  /** What she typed as her name. */
  name?: string;
  /** Her choices that the server has yet to answer, oldest first. */
  unsent?: readonly Choice[];
  /** How it came out, and when she learnt that. This outlasts the server's copy. */
  ended?: { result: Outcome; score: [number, number]; record: string; at: number } | undefined;
  /** Whether she has asked for a rematch, or has her seat in one. */
  rematch?: "asked" | "made" | undefined;
  /** A tournament holds it, so it is kept here only for the sake of `unsent`. */
  fixture?: boolean;
}

const SEAT = v.object({
  side: v.picklist(["S", "N"]),
  unsent: v.optional(v.array(v.object({ action: v.string(), at: v.number() }))),
});

export class Seats extends Secrets<Seat> {
  /** The value of `online` that names where she is playing now. */
  sitting: string | undefined;

  constructor(
    private readonly ui: Ui,
    server: string,
  ) {
    super(ui, server, "seat:", ({ id, side }) => `${id}:${side}`);
  }

  find(id: string, side: Side | undefined) {
    return this.of(id).find((seat) => seat.side === side);
  }

  /** Changes a seat as it is stored now, since another window may have changed it too. */
  amend(seat: Seat, changes: Partial<Seat>): Seat {
    const amended = { ...(seat.fixture ? seat : (this.find(seat.id, seat.side) ?? seat)), ...changes };
    if (amended.fixture && !amended.unsent?.length) this.forget(amended);
    else this.keep(amended);
    return amended;
  }

  /** Keeps what a view says of the match's end, and takes up her seat in its rematch. One called off leaves no trace. */
  note(seat: Seat, { result, score, rematch, strangers }: ServerView, record: string | undefined): Seat {
    if (seat.fixture) return seat;
    if (strangers?.calledOff) {
      this.forget(seat);
      return { ...seat, unsent: [] };
    }
    const { server, secret, preset, side } = seat;
    const reached = rematch.id ? "made" : rematch.asked.includes(side) ? "asked" : undefined;
    if (rematch.id && seat.rematch !== reached && !this.find(rematch.id, other(side)))
      this.keep({ server, secret, preset, id: rematch.id, side: other(side), at: Date.now() });
    const ended = result
      ? (seat.ended ?? (record ? { result, score, record, at: Date.now() } : undefined))
      : undefined;
    return ended === seat.ended && reached === seat.rematch
      ? seat
      : this.amend(seat, { ended, rematch: reached });
  }

  /** Notes the game that she is at, or that she has left it, so that the app can open there. */
  sitAt(parameters: Record<string, string> | undefined) {
    const { storage } = this.ui.host;
    this.sitting = parameters?.online;
    if (parameters) void storage?.write("online", parameters);
    else storage?.remove("online");
  }

  protected override isSound(seat: Seat) {
    return v.is(SEAT, seat);
  }
}
