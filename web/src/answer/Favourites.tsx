import { useState } from "preact/hooks";
import type { Answer, Favourite, Shelf } from "../api/types";
import { Icon } from "../ui/Icon";
import { Chip } from "./Chip";
import { alike, draftOf, keepOn, keptOn, onOffer, toggled } from "./favourites";

interface Props {
  game: string;
  shelf: Shelf;
  onDraft: (draft: Answer) => void;
  onConfirm: () => void;
}

/** A tap on a favourite drafts it whole, and a tap on the one that is drafted confirms it. */
export function Favourites({ game, shelf, onDraft, onConfirm }: Props) {
  const [kept, setKept] = useState(() => keptOn(game, shelf.name));
  const { current } = shelf;
  const offered = kept.filter((each) => onOffer(shelf, each));
  const isKept = kept.some((each) => alike(each, current));
  function toggle(one: Favourite) {
    // Another tab may have changed them meanwhile.
    const next = toggled(keptOn(game, shelf.name), one);
    keepOn(game, shelf.name, next);
    setKept(next);
  }
  if (!offered.length && !current) return null;
  return (
    <fieldset class="wt-favourites" aria-label={shelf.label}>
      {current && (
        <button type="button" class="wt-keep" data-kept={isKept} onClick={() => toggle(current)}>
          <Icon name="star" /> {isKept ? "Forget" : offered.length ? "Keep" : "Keep as a favorite"}
        </button>
      )}
      {offered.map((each) => (
        <Chip
          key={each.label + each.detail}
          chosen={alike(each, current)}
          onClick={() => (alike(each, current) ? onConfirm() : onDraft(draftOf(shelf, each)))}
        >
          {each.label}
          <small>{each.detail}</small>
        </Chip>
      ))}
    </fieldset>
  );
}
