/** One phone's hold on a real table: the last sheet that it saw, and the entry in hand. */

import { isFolded, isWhole, same, tidy } from "../answer/draft";
import { type ApiError, asApiError, STALE, UNREACHABLE } from "../api/http";
import { follow } from "../api/live";
import type { Answer, Decision, Refusal } from "../api/types";
import { store, stored } from "../lib/memory";
import { Store } from "../lib/store";
import { companionRoutes, type Entry, type TableSheet } from "./api";

const RETRY_MS = 2000;
/** Once the socket is lost, a request has this long to show that the server is still there. */
const DOUBT_MS = 400;
const OVERTAKEN =
  "The table moved on before that entry was confirmed. See the log for what stands.";

interface State {
  sheet?: TableSheet;
  draft: Answer | null;
  /** The sheet's preview and refusal are those of the draft. */
  judged: boolean;
  /** It is sent until the server answers. Its revision lets it count only once. */
  waiting: Entry | null;
  offline: boolean;
  problem: Refusal | null;
}

/** The first action starts open, unless one tap would send it. */
function firstDraft(decision: Decision | null): Answer | null {
  const [usual] = decision?.actions ?? [];
  return decision && usual?.params?.length ? tidy(decision, { action: usual.name }) : null;
}

/** Another phone's entry leaves a draft standing while the same question is open. */
const isStillAsked = (before: Decision | null | undefined, now: Decision) =>
  now.topic !== "dice" && now.seat === before?.seat && now.prompt === before.prompt;

const mayPass = ({ status }: ApiError) => status === UNREACHABLE || status === 429 || status > 501;

export class Referee extends Store<State> {
  readonly routes;
  readonly #key: string;
  readonly #unfollow: () => void;
  #retry: number | undefined;
  #doubt: number | undefined;
  #busy = false;
  #behind = false;
  #closed = false;

  constructor(id: string, token: string) {
    const key = `table.${id}`;
    const waiting = stored<Entry>(key);
    super({ draft: null, judged: false, waiting, offline: false, problem: null });
    this.#key = key;
    this.routes = companionRoutes(id, token);
    const game = { id, tokens: [token], watch_token: token };
    this.#unfollow = follow(game, this.#catchUp, this.#lose);
    addEventListener("online", this.#catchUp);
    addEventListener("offline", this.#catchUp);
    addEventListener("visibilitychange", this.#catchUp);
    this.#catchUp();
  }

  close() {
    this.#closed = true;
    this.#unfollow();
    clearTimeout(this.#doubt);
    clearTimeout(this.#retry);
    removeEventListener("online", this.#catchUp);
    removeEventListener("offline", this.#catchUp);
    removeEventListener("visibilitychange", this.#catchUp);
  }

  /** Whether the draft is whole, and not known to be illegal. */
  get canSend() {
    const { sheet, draft, judged, waiting } = this.state;
    if (!sheet?.decision || waiting || (judged && sheet.refusal)) return false;
    return isWhole(sheet.decision, draft);
  }

  compose = (wanted: Answer | null) => {
    const { sheet, waiting } = this.state;
    if (!sheet?.decision || waiting) return;
    const draft = tidy(sheet.decision, wanted);
    this.set({ draft, judged: false, problem: null });
    if (isWhole(sheet.decision, draft) || isFolded(sheet.decision, draft)) this.#catchUp();
  };

  confirm = () => this.canSend && this.send(this.state.draft);

  undo = () => this.send({ command: "undo" });

  rule = (ruling: Answer, note = "") => this.send({ command: "propose", ruling, note });

  send(answer: Answer | null, seat = 0) {
    const { sheet, waiting } = this.state;
    if (!sheet || waiting) return;
    this.#hold({ revision: sheet.revision, seat, answer });
    this.set({ problem: null });
    this.#catchUp();
  }

  dismiss = () => this.set({ problem: null });

  #hold(waiting: Entry | null) {
    store(this.#key, waiting);
    this.set({ waiting });
  }

  #lose = () => {
    this.#doubt ??= setTimeout(() => this.set({ offline: true }), DOUBT_MS);
    this.#catchUp();
  };

  /** One request at a time, so that sheets arrive in order. */
  #catchUp = async () => {
    this.#behind = true;
    if (this.#busy) return;
    this.#busy = true;
    clearTimeout(this.#retry);
    while (this.#behind && !this.#closed) {
      this.#behind = false;
      const { waiting, draft } = this.state;
      try {
        if (waiting) this.#show(await this.routes.enter(waiting), null);
        else this.#show(await this.routes.sheet({ draft }), draft);
        if (waiting) this.#hold(null);
      } catch (error) {
        this.#fail(asApiError(error), waiting);
      }
      clearTimeout(this.#doubt);
      this.#doubt = undefined;
    }
    this.#busy = false;
    if (this.state.offline && !this.#closed) this.#retry = setTimeout(this.#catchUp, RETRY_MS);
  };

  #show(sheet: TableSheet, previewed: Answer | null) {
    const { decision } = sheet;
    const before = this.state.sheet;
    const moved = before?.revision !== sheet.revision;
    const stands = decision && (!moved || (previewed && isStillAsked(before?.decision, decision)));
    const kept = stands ? tidy(decision, this.state.draft) : null;
    const draft = moved ? (kept ?? firstDraft(decision)) : kept;
    const judged = same(draft, previewed);
    this.set({ sheet, draft, judged, offline: false });
    if (decision && !judged && (isWhole(decision, draft) || isFolded(decision, draft))) {
      this.#behind = true;
    }
  }

  #fail(error: ApiError, sent: Entry | null) {
    this.set({ offline: mayPass(error) });
    if (mayPass(error)) return;
    this.set({ problem: error.status === STALE ? { message: OVERTAKEN } : error });
    if (sent) {
      // An entry whose reply was lost has counted, and must not be offered again.
      if (error.status === STALE) this.set({ draft: null });
      this.#hold(null);
      this.#behind = true;
    }
  }
}
