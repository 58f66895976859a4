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

test.each([
  ["Red: attack.", "7"],
  ["Blue: attack.", undefined],
])("after another phone's entry, %s has the distance %s", async (prompt, distance) => {
  const params = [{ type: "tape", name: "distance", low: 0, high: 9 }];
  const asked = { seat: 0, topic: "orders", actions: [{ name: "attack", params }] };
  sheet = async () => ({ revision: 0, decision: { ...asked, prompt: "Red: attack." } });
  const referee = new Referee("1", "t");
  await vi.advanceTimersByTimeAsync(0);
  referee.compose({ action: "attack", distance: "7" });
  await vi.advanceTimersByTimeAsync(0);
  sheet = async () => ({ revision: 1, decision: { ...asked, prompt } });
  vi.mocked(follow).mock.lastCall?.[1]();
  await vi.advanceTimersByTimeAsync(0);
  expect(referee.state.sheet?.revision).toBe(1);
  expect(referee.state.draft?.distance).toBe(distance);
});
