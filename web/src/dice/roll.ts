const SPAN = 2 ** 32;

/** A fair face. It stands in for a real die, so it is no more checked than one. */
export function rollDie(sides: number): number {
  const [drawn = 0] = crypto.getRandomValues(new Uint32Array(1));
  return drawn < SPAN - (SPAN % sides) ? (drawn % sides) + 1 : rollDie(sides);
}
