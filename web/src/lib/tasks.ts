/** Hooks for requests: one that loads when shown, and one that runs when the player asks. */

import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, asApiError } from "../api/http";

/** `load` runs again whenever `key` changes. The last value stays until the next has come. */
export function useLoaded<T>(key: string, load: () => Promise<T>) {
  const [result, setResult] = useState<{ value?: T; error?: ApiError }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (error) => wanted && setResult({ error: asApiError(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return result;
}

/** Runs one task at a time, so that a double tap starts one game and not two. */
export function useTask() {
  const [error, setError] = useState<ApiError | null>(null);
  const running = useRef(false);
  async function run(task: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setError(null);
    try {
      await task();
    } catch (failure) {
      setError(asApiError(failure));
    } finally {
      running.current = false;
    }
  }
  return { run, error };
}
