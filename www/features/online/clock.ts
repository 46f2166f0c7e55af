import type { ServerView } from "../../game/server/server.ts";
import { duration } from "../../lib/words/time.ts";

/** A running clock. Its last two minutes are counted in seconds. */
export const timeLeft = (language: string, milliseconds: number) =>
  duration(language, Math.ceil(milliseconds / 1000), 2, "short");

/** Whether a game is being played against a clock by which seconds count. */
export const isShort = ({ seconds, free, result, strangers }: ServerView) =>
  seconds > 0 && seconds <= 300 && !free && !result && !strangers?.calledOff;
