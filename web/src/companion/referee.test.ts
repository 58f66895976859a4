import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { follow } from "../api/live";
import { Referee } from "./referee";

vi.mock("../api/live", () => ({ follow: vi.fn(() => () => {}) }));
vi.mock("../lib/memory", () => ({ store: () => {}, stored: () => null }));
vi.mock("./api", () => ({ companionRoutes: () => ({ sheet: () => sheet() }) }));

let sheet: () => Promise<object>;

/** A referee whose socket has just been lost. */
async function losing(answering: boolean) {
  sheet = async () => ({ revision: 0, decision: null });
  const referee = new Referee("1", "t");
  await vi.advanceTimersByTimeAsync(0);
  if (!answering) sheet = () => new Promise(() => {});
  vi.mocked(follow).mock.lastCall?.[2]();
  return referee;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("addEventListener", () => {});
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([true, false])("half a second after the socket, requests answering: %s", async (ok) => {
  const referee = await losing(ok);
  await vi.advanceTimersByTimeAsync(500);
  expect(referee.state.offline).toBe(!ok);
});
