import { serve } from "../../scripts/server.js";

/** Serves the release build for as long as the tests run. */
export default async function () {
  const { url, close } = await serve();
  process.env.CONGKAK_URL = url;
  return close;
}
