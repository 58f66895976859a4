/** Each seat's log as this device has it, so that a screen need carry only the new lines. */

import { seatRoutes } from "../api/routes";
import type { GameSummary, LogLine, Screen, ScreenRequest } from "../api/types";

export class KeptLogs {
  /** `next` is the first move whose lines may be missing. Each seat numbers moves its own way. */
  private readonly kept = new Map<number | null, { lines: LogLine[]; next: number }>();

  /** A seat's screen, with the whole of its log. */
  async screen(game: GameSummary, seat: number | null, request: ScreenRequest): Promise<Screen> {
    const { lines, next } = this.kept.get(seat) ?? { lines: [], next: 0 };
    const screen = await seatRoutes(game, seat).screen({ ...request, log_from: next });
    const earlier = lines.filter((line) => line.move < (screen.log_from ?? 0));
    const log = [...earlier, ...(screen.log ?? [])];
    this.kept.set(seat, { lines: log, next: screen.revision + 1 });
    return { ...screen, log, log_from: 0 };
  }
}
