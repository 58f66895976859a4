import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { follow } from "./live";

let sockets: FakeSocket[];

class FakeSocket {
  static CONNECTING = 0;
  static OPEN = 1;
  readyState = FakeSocket.OPEN;
  answering = true;
  onmessage?: (message: { data: string }) => void;
  onclose?: (closing: { code: number }) => void;

  constructor() {
    sockets.push(this);
  }

  send(text: string) {
    if (text === "ping" && this.answering) setTimeout(() => this.onmessage?.({ data: "pong" }), 20);
  }

  close() {}
}

function following() {
  const [onUpdate, onLost] = [vi.fn(), vi.fn()];
  follow({ id: "1", tokens: [], watch_token: "t" }, onUpdate, onLost);
  const socket = sockets[0] as FakeSocket;
  socket.onmessage?.({ data: '{"revision":0}' });
  onUpdate.mockClear();
  return { socket, onUpdate, onLost };
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { href: "http://localhost/" });
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", () => {});
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a quiet game is neither lost nor loaded again", () => {
  const { onUpdate, onLost } = following();
  vi.advanceTimersByTime(60_000);
  expect([onUpdate.mock.calls, onLost.mock.calls, sockets.length]).toEqual([[], [], 1]);
});

test.each([0, 250, 999, 1021, 1499])("silence from %i ms on is noticed in 2.5 seconds", (start) => {
  const { socket, onUpdate, onLost } = following();
  vi.advanceTimersByTime(start);
  socket.answering = false;
  vi.advanceTimersByTime(2500);
  expect(onLost).toHaveBeenCalledOnce();
  socket.onmessage?.({ data: "pong" });
  expect(onUpdate).toHaveBeenCalledOnce();
});

test("a socket that stays silent is replaced", () => {
  following().socket.answering = false;
  vi.advanceTimersByTime(11_000);
  expect(sockets).toHaveLength(2);
});

test("a tab that wakes dials at once, unless it was turned away", () => {
  following().socket.onclose?.({ code: 1006 });
  document.dispatchEvent(new Event("visibilitychange"));
  expect(sockets).toHaveLength(2);
  const second = sockets[1] as FakeSocket;
  second.readyState = 3;
  second.onclose?.({ code: 4403 });
  document.dispatchEvent(new Event("visibilitychange"));
  vi.advanceTimersByTime(60_000);
  expect(sockets).toHaveLength(2);
});
