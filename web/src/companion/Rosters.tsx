import { useEffect, useRef } from "preact/hooks";
import { same } from "../answer/draft";
import type { Answer } from "../api/types";
import { grouped, seatClass } from "../lib/text";
import { IconButton } from "../ui/Icon";
import type { Card, TableSheet, Track } from "./api";

/** A longer track is shown as a bar. */
const MOST_BOXES = 20;
const HEADING_PIXELS = 32;
const STATES = { ready: "", active: "Acting", done: "Done", out: "Out" };

interface Props {
  sheet: TableSheet;
  /** The values of the open choice. A card that has one as its id can be picked. */
  offered: unknown[];
  draft: Answer | null;
  onPick: (card: string) => void;
  onCorrect?: (card: string) => void;
}

/** Keeps in view the card that is being pointed at, else one that changed, else a new actor. */
function useFollowing(cards: Card[], pointed: unknown) {
  const list = useRef<HTMLDivElement>(null);
  const before = useRef({ cards, pointed });
  useEffect(() => {
    const was = before.current;
    before.current = { cards, pointed };
    const old = (card: Card) => was.cards.find(({ id }) => id === card.id);
    const starts = (card: Card) => card.state === "active" && old(card)?.state !== "active";
    const wanted = pointed
      ? pointed !== was.pointed && pointed
      : (
          cards.find((card) => !was.pointed && starts(card)) ??
          cards.find((card) => !same(boxes(card), boxes(old(card))))
        )?.id;
    const shown = [...(list.current?.querySelectorAll("article") ?? [])];
    const card = shown.find(({ dataset }) => dataset.card === wanted);
    if (card) list.current?.scrollTo(0, card.offsetTop - HEADING_PIXELS);
  }, [cards, pointed]);
  return list;
}

const boxes = (card?: Card) => card?.tracks?.filter(({ look = "boxes" }) => look === "boxes");

export function Rosters({ sheet, offered, draft, onPick, onCorrect }: Props) {
  const isCard = (value: unknown) => sheet.cards.some(({ id }) => id === value);
  const pointed = offered.find(isCard) ?? Object.values(draft ?? {}).findLast(isCard);
  const list = useFollowing(sheet.cards, pointed);
  const owner = ({ seat }: Card) =>
    seat === null ? "Table" : (sheet.seats[seat]?.name ?? "Neutral");
  return (
    <div class="wt-rosters" ref={list}>
      {grouped(sheet.cards, owner).map(([name, cards]) => (
        <section key={name} class={seatClass(cards[0]?.seat) || "seatless"} aria-label={name}>
          {(cards.length > 1 || cards[0]?.name !== name) && <h2>{name}</h2>}
          {cards.map((card) => (
            <article
              key={card.id}
              class="wt-roster-card"
              aria-label={card.name}
              data-state={card.state}
              data-card={card.id}
            >
              <header>
                {card.sprite && (
                  <svg viewBox="0 0 10 10" aria-hidden="true">
                    <use href={`#${card.sprite}`} width={10} height={10} />
                  </svg>
                )}
                <h3>{card.name}</h3>
                {STATES[card.state ?? "ready"] && (
                  <span class="wt-tag">{STATES[card.state ?? "ready"]}</span>
                )}
                {offered.includes(card.id) && (
                  <button
                    type="button"
                    class="wt-chip"
                    aria-label={`Pick ${card.name}`}
                    onClick={() => onPick(card.id)}
                  >
                    Pick
                  </button>
                )}
                {onCorrect && !!card.tracks?.length && (
                  <IconButton
                    icon="edit"
                    label={`Correct ${card.name}`}
                    onClick={() => onCorrect(card.id)}
                  />
                )}
              </header>
              <Readings card={card} />
            </article>
          ))}
        </section>
      ))}
    </div>
  );
}

function Readings({ card: { tracks = [], figures = [], notes = [] } }: { card: Card }) {
  const flags = tracks.filter(({ look, value }) => look === "flag" && value);
  const tags = [...flags.map(({ label }) => label), ...notes];
  return (
    <>
      <dl class="wt-tracks">
        {tracks
          .filter(({ look }) => look !== "flag")
          .map((track) => (
            <div key={track.key} data-track={track.key} data-value={track.value}>
              <dt>{track.label}</dt>
              <dd>
                <Reading track={track} />
              </dd>
            </div>
          ))}
      </dl>
      {figures.length > 0 && (
        <p class="wt-quiet">{figures.map((figure) => figure.join("\u00a0")).join(" · ")}</p>
      )}
      {tags.length > 0 && (
        <ul>
          {tags.map((tag, place) => (
            <li key={place}>{tag}</li>
          ))}
        </ul>
      )}
    </>
  );
}

function Reading({ track: { look, value, least = 0, most, names } }: { track: Track }) {
  if (look === "count") return <b>{names?.[value - least] ?? value}</b>;
  return (
    <>
      {most > MOST_BOXES ? (
        <meter max={most} value={value} aria-hidden="true" />
      ) : (
        <span class="wt-boxes" aria-hidden="true">
          {Array.from({ length: most }, (_, box) => (
            <i key={box} data-full={box < value} />
          ))}
        </span>
      )}
      <b>{value}</b>
      <span class="wt-unseen"> of {most}</span>
    </>
  );
}
