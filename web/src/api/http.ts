/** Requests to the server. Every failure becomes an `ApiError` that can be shown as it is. */

import type { Refusal } from "./types";

export const UNREACHABLE = 0;
export const FORBIDDEN = 403;
export const MISSING = 404;
export const STALE = 409;

export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly rule: string | null = null,
  ) {
    super(message);
  }
}

export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  throw error;
}

interface Sending {
  token?: string;
  /** A file goes as it is, and anything else as JSON. */
  body?: unknown;
  /** Milliseconds after which the server counts as unreachable. */
  patience?: number;
}

export const request = (method: string, path: string, sending?: Sending) =>
  exchange(method, path, (response) => response.text(), sending);

export const blob = (method: string, path: string, sending?: Sending) =>
  exchange(method, path, (response) => response.blob(), sending);

async function exchange<T>(
  method: string,
  path: string,
  read: (response: Response) => Promise<T>,
  sending: Sending = {},
) {
  const { token, body, patience } = sending;
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  let response: Response;
  let text: string;
  try {
    const payload = body instanceof Blob ? body : JSON.stringify(body);
    const signal = patience ? AbortSignal.timeout(patience) : undefined;
    response = await fetch(`/api${path}`, { method, headers, body: payload, signal });
    if (response.ok) return await read(response);
    text = await response.text();
  } catch {
    throw new ApiError(UNREACHABLE, "The server cannot be reached. Is it still running?");
  }
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const refusal: Partial<Refusal> = isJson ? JSON.parse(text) : {};
  const message = refusal.message ?? `The server answered with status ${response.status}.`;
  throw new ApiError(response.status, message, refusal.rule);
}

export async function json<T>(method: string, path: string, sending?: Sending): Promise<T> {
  return JSON.parse(await request(method, path, sending));
}
