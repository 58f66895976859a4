/** The force that is being built, with its history. The device keeps both, one set for a game. */

import type { Force, ForceInfo } from "../api/types";
import { store, stored } from "../lib/memory";
import { Store } from "../lib/store";

const MOST_STEPS = 50;

interface Sheet {
  force: Force;
  /** Its place in the library, which it keeps through its edits. */
  id: string;
}

interface State {
  sheet: Sheet;
  past: Sheet[];
  future: Sheet[];
  /** What was last done to the whole force. */
  notice: string;
}

// `crypto.randomUUID` is missing from pages that are served over a network without TLS.
const freshId = () => crypto.getRandomValues(new BigUint64Array(1)).join();

export class Workbench extends Store<State> {
  private typingIn: string | undefined;

  constructor(private readonly game: string) {
    const blank = { sheet: { force: { game }, id: freshId() }, past: [], future: [], notice: "" };
    super({ ...blank, ...stored<State>(`builder.${game}`) });
  }

  /** Edits in a row to the same `field` are undone as one. */
  edit(change: Partial<Force>, field?: string) {
    const { sheet } = this.state;
    const edited = { ...sheet, force: { ...sheet.force, ...change } };
    if (field && field === this.typingIn) this.set({ sheet: edited });
    else this.step(edited, "");
    this.typingIn = field;
  }

  /** Puts another force on the bench. Saving it will replace `saved`, if that is given. */
  open(force: Force, notice: string, saved?: ForceInfo) {
    const replaces = this.state.sheet.force.unit?.length;
    const sheet = { force, id: saved?.id ?? freshId() };
    this.step(sheet, replaces ? `${notice} Undo goes back.` : notice);
  }

  /** From now on, saving makes a new entry in the library. */
  detach() {
    this.set({ sheet: { ...this.state.sheet, id: freshId() } });
  }

  undo() {
    const { sheet, past, future } = this.state;
    const last = past.at(-1);
    if (last) this.travel(past.slice(0, -1), last, [sheet, ...future]);
  }

  redo() {
    const { sheet, past, future } = this.state;
    const [next, ...later] = future;
    if (next) this.travel([...past, sheet], next, later);
  }

  dismiss() {
    this.set({ notice: "" });
  }

  private step(sheet: Sheet, notice: string) {
    this.travel([...this.state.past, this.state.sheet].slice(-MOST_STEPS), sheet, [], notice);
  }

  private travel(past: Sheet[], sheet: Sheet, future: Sheet[], notice = "") {
    this.typingIn = undefined;
    this.set({ past, sheet, future, notice });
  }

  protected override set(change: Partial<State>) {
    super.set(change);
    store(`builder.${this.game}`, this.state);
  }
}
