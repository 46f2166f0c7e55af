import { homework } from "../../features/assignment/app.ts";
import { online } from "../../features/online/app.ts";
import { progress } from "../../features/progress/app.ts";
import { voyage } from "../../features/voyage/app.ts";

/** The features that add themselves to the app. */
export const features = [homework, online, voyage, progress];
