import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { withValue } from "../answer/draft";
import type { TitleInfo } from "../api/types";
import { useStore } from "../lib/store";
import { counted, verdict } from "../lib/text";
import { TitleFrame } from "../pages/frames";
import { Log } from "../table/Log";
import { TopBar } from "../table/TopBar";
import { Icon, IconButton } from "../ui/Icon";
import { Pending } from "../ui/Page";
import { Problem } from "../ui/Problem";
import type { TableSheet } from "./api";
import { Correction } from "./Correction";
import { Extras, WholeLog } from "./Extras";
import { cardChoice, Question, Send } from "./Question";
import { Rosters } from "./Rosters";
import { Referee } from "./referee";

interface Props {
  id: string;
  token: string;
  /** For the bar: the people at a table that is on this browser's list. */
  company?: ComponentChildren;
  /** The token is a spectator's. */
  watching?: boolean;
}

/** The referee of a real table. The token is all that a phone needs in order to join. */
export function Companion({ id, token, company, watching = false }: Props) {
  const [referee] = useState(() => new Referee(id, token));
  useEffect(() => () => referee.close(), [referee]);
  const [View] = useState(() => ({ title }: { title: TitleInfo }) => (
    <Refereeing referee={referee} title={title} company={company} watching={watching} />
  ));
  const { sheet, problem, offline } = useStore(referee);
  const lost = offline ? { message: "No signal. Still trying…" } : undefined;
  return sheet ? <TitleFrame id={sheet.game} View={View} /> : <Pending error={problem ?? lost} />;
}

function Refereeing({
  referee,
  title,
  company,
  watching,
}: {
  referee: Referee;
  title: TitleInfo;
  company: ComponentChildren;
  watching: boolean;
}) {
  const { sheet, draft, judged, waiting, offline, problem } = useStore(referee);
  const [dialog, setDialog] = useState<"log" | "extras">();
  const [corrected, setCorrected] = useState<string>();
  const [folded, setFolded] = useState(false);
  if (!sheet) return null;
  const decision = watching ? null : sheet.decision;
  const close = () => setDialog(undefined);
  const choice = decision && !waiting ? cardChoice(decision, draft) : undefined;
  const card = sheet.cards.find(({ id }) => id === corrected);
  const settled = !waiting && (judged || !referee.canSend);

  return (
    <div class="wt-table wt-companion" data-ready={settled} data-revision={sheet.revision}>
      <TopBar
        heading={title.name}
        status={sheet.status}
        clock={sheet.over ? null : sheet.clock}
        company={company}
        onLog={() => setDialog("log")}
      />
      <main>
        <Rosters
          sheet={sheet}
          offered={choice?.options.map(({ value }) => value) ?? []}
          draft={draft}
          onPick={(id) => choice && draft && referee.compose(withValue(draft, choice, id))}
          onCorrect={watching ? undefined : setCorrected}
        />
        <section class="wt-hand" aria-label="Referee" data-folded={folded}>
          <Log lines={sheet.log} />
          {offline && (
            <output class="wt-signal">
              <Icon name="warning" /> No signal.{" "}
              {waiting ? "Your entry is waiting to be sent." : "The rosters are as last seen."}
            </output>
          )}
          {sheet.corrections_due > 0 && (
            <output class="wt-signal">
              {counted(sheet.corrections_due, "correction")} will follow this action.
            </output>
          )}
          {problem && (
            <div class="wt-dismissable">
              <Problem refusal={problem} />
              <IconButton icon="close" label="Dismiss" onClick={referee.dismiss} />
            </div>
          )}
          {decision ? (
            <Question key={sheet.revision} referee={referee} sheet={sheet} decision={decision} />
          ) : (
            <Standing sheet={sheet} watching={watching} />
          )}
          <footer>
            {!watching && (
              <IconButton
                icon="undo"
                label="Undo"
                off={!sheet.can_undo || !!waiting}
                onClick={referee.undo}
              />
            )}
            <IconButton icon="menu" label="Menu" onClick={() => setDialog("extras")} />
            <span class="wt-narrow-only">
              <IconButton
                icon={folded ? "up" : "down"}
                label={folded ? "Show the question" : "Show only the rosters"}
                onClick={() => setFolded(!folded)}
              />
            </span>
            {decision && !folded && <Send referee={referee} decision={decision} />}
          </footer>
        </section>
      </main>
      {dialog === "log" && <WholeLog referee={referee} sheet={sheet} onClose={close} />}
      {dialog === "extras" && (
        <Extras
          referee={referee}
          sheet={sheet}
          watching={watching}
          onLog={() => setDialog("log")}
          onClose={close}
        />
      )}
      {card && <Correction referee={referee} card={card} onClose={() => setCorrected(undefined)} />}
    </div>
  );
}

/** In place of the question: for a spectator, and for everyone at the end. */
function Standing({ sheet, watching }: { sheet: TableSheet; watching: boolean }) {
  if (sheet.decision)
    return (
      <section class="wt-question" aria-label="Watching">
        <h2>Waiting for {sheet.seats[sheet.decision.seat]?.name}</h2>
        <p class="wt-quiet">You are watching.</p>
      </section>
    );
  return (
    <section class="wt-question" aria-label="Result">
      <h2>
        <Icon name="star" /> {verdict(sheet.seats, sheet.winners)}
      </h2>
      {!watching && <p class="wt-quiet">If the last entry was a mistake, Undo takes it back.</p>}
    </section>
  );
}
