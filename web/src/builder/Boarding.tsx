import type { Offer, Unit } from "../api/types";
import { countOf, nameOf, typeOf } from "./edits";

interface Props {
  offer: Offer;
  units: Unit[];
  carrier: number;
  onBoard: (place: number) => void;
}

/** The units of the force that could be put aboard one of them. */
export function Boarding({ offer, units, carrier, onBoard }: Props) {
  const needed = countOf(units[carrier] ?? { type: "" });
  const ashore = [...units.entries()].filter(
    ([place, unit]) => place !== carrier && typeOf(offer, unit)?.carried && countOf(unit) >= needed,
  );
  if (!ashore.length) return null;
  return (
    <section class="wt-boarding">
      <h3>Put aboard from the force</h3>
      <div>
        {ashore.map(([place, unit]) => (
          <button
            key={place}
            type="button"
            class="wt-chip"
            aria-label={`Put ${nameOf(offer, unit)} aboard`}
            onClick={() => onBoard(place)}
          >
            + {nameOf(offer, unit)} {countOf(unit) > 1 && <span>· {countOf(unit)} left</span>}
          </button>
        ))}
      </div>
    </section>
  );
}
