// Asking a server for JSON, and asking again until it answers.

/** How long an answer may take, in milliseconds. */
export const TIMEOUT = 10_000;
/** The pause after the first failure, in milliseconds. Each further one doubles it. */
const FIRST_PAUSE = 250;

/** A request that was refused, or with the code `unreachable` never answered. */
export class ServerError extends Error {
  constructor(
    readonly code: string,
    /** Whether the same request may yet succeed. */
    readonly passing: boolean,
    /** How long the server has asked to be left alone, in milliseconds. */
    readonly retryAfter = 0,
  ) {
    super(code);
  }
}

export interface RequestOptions {
  method?: "GET" | "POST";
  secret?: string | undefined;
  body?: object | undefined;
  timeout?: number | undefined;
  /** Whether it is to be sent even though the page closes. */
  keepalive?: boolean;
}

/** One try. Whatever goes wrong, it rejects with a `ServerError`. */
export async function request<Answer>(
  url: string,
  { method = "GET", secret, body, timeout = TIMEOUT, keepalive = false }: RequestOptions = {},
): Promise<Answer> {
  const headers = new Headers(secret ? { Authorization: `Bearer ${secret}` } : {});
  if (body) headers.set("Content-Type", "application/json");
  let response: Response;
  let answer: Answer & { code?: string };
  try {
    const signal = AbortSignal.timeout(timeout);
    response = await fetch(url, {
      method,
      headers,
      body: body ? JSON.stringify(body) : null,
      signal,
      keepalive,
    });
    // A proxy or a Wi-Fi portal answers in HTML, which is as good as no answer.
    answer = await response.json();
  } catch {
    throw new ServerError("unreachable", true);
  }
  if (response.ok) return answer;
  throw new ServerError(
    answer?.code ?? "unreachable",
    response.status >= 500 || [408, 429].includes(response.status),
    1000 * Number(response.headers.get("Retry-After")) || 0,
  );
}

/** Waits, but no longer than until the network comes back or the signal aborts. */
export function pause(milliseconds: number, signal?: AbortSignal) {
  return new Promise<void>((resolve) => {
    const end = () => {
      clearTimeout(timer);
      globalThis.removeEventListener?.("online", end);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : milliseconds);
    globalThis.addEventListener?.("online", end);
    signal?.addEventListener("abort", end);
  });
}

export interface RetryOptions {
  signal?: AbortSignal;
  /** Told of each failure that will be tried again, and how many came before it. */
  failed?(error: ServerError, earlier: number): void;
  /** In milliseconds. */
  longestPause?: number | undefined;
}

/**
 * Repeats a request that is safe to repeat, until it is answered. `attempt` is told how often it has failed.
 * It rejects with a final refusal, or with the signal's reason, even if an answer came after the abort.
 */
export async function retry<Answer>(
  attempt: (failures: number) => Promise<Answer>,
  { signal, failed, longestPause = 8000 }: RetryOptions = {},
): Promise<Answer> {
  for (let failures = 0; ; failures++) {
    signal?.throwIfAborted();
    try {
      const answer = await attempt(failures);
      signal?.throwIfAborted();
      return answer;
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof ServerError && error.passing)) throw error;
      failed?.(error, failures);
      // A whole class loses its server at the same moment, and should not come back at the same moment.
      const spread = Math.min(FIRST_PAUSE * 2 ** failures, longestPause) * (0.5 + Math.random() / 2);
      await pause(Math.max(spread, error.retryAfter), signal);
    }
  }
}
