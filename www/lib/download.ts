// Fetching our own files. Nothing waits for ever, and everything can be tried again.

/** How long a download may stall, in milliseconds. */
const STALL = 20_000;

/** Rejects if the work has not ended in that time. */
export function inTime<Result>(work: Promise<Result>, time = STALL): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("Nothing arrived.")), time);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A page asks in its script tag for its cookies to go to our files on another origin. */
export function credentialsFor({ origin }: URL): RequestCredentials {
  const signedIn = [...document.scripts].some(
    ({ crossOrigin, src }) => crossOrigin === "use-credentials" && src.startsWith(`${origin}/`),
  );
  return signedIn ? "include" : "same-origin";
}

/** Resolves once the whole file has come, however slowly. Rejects if it stops coming. */
export async function download(url: URL, more?: RequestInit): Promise<Response> {
  const request = new AbortController();
  try {
    const response = await inTime(
      fetch(url, { signal: request.signal, credentials: credentialsFor(url), ...more }),
    );
    if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
    const reader = response.clone().body?.getReader();
    while (reader && !(await inTime(reader.read())).done);
    return response;
  } catch (error) {
    request.abort();
    throw error;
  }
}

/** Whether a host's own bundler has taken this script and the parts from our folder, and given them other names. */
export const renamed = !/\/part-[\w-]{8}\.js/.test(import.meta.url);

/** The parts' files that have arrived or are on their way. */
const files = new Map<string, Promise<void>>();

async function downloadScript(file: string) {
  try {
    const { headers } = await download(new URL(file, import.meta.url));
    // A login page or a Wi-Fi portal has answered instead.
    if (headers.get("Content-Type")?.includes("html")) throw new Error(`${file}: HTML`);
  } catch (error) {
    files.delete(file);
    throw error;
  }
}

/**
 * The bundler puts this round every `import()`. A browser remembers a failed import until the page is
 * reloaded, but not a failed download, so nothing is imported until all its files have been downloaded.
 */
export async function importPart<Part>(needed: string[], load: () => Promise<Part>): Promise<Part> {
  for (const file of needed) if (!renamed && !files.has(file)) files.set(file, downloadScript(file));
  await Promise.all(needed.map((file) => files.get(file)));
  return inTime(load());
}
