import { useLayoutEffect, useState } from "preact/hooks";

/** State that lives outside the components, because requests and timers change it. */
export class Store<State extends object> {
  readonly listeners = new Set<(state: State) => void>();

  constructor(public state: State) {}

  protected set(change: Partial<State>) {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener(this.state);
  }
}

export function useStore<State extends object>(store: Store<State>): State {
  const [, redraw] = useState(store.state);
  useLayoutEffect(() => {
    store.listeners.add(redraw);
    redraw(store.state);
    return () => void store.listeners.delete(redraw);
  }, [store]);
  return store.state;
}
