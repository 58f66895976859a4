/** The force builder. It knows no game: the catalogue says what there is, and the server judges. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { titleRoutes } from "../api/routes";
import type { TitleInfo } from "../api/types";
import { useUndoKeys } from "../lib/browser";
import { go, links, useRoute } from "../lib/router";
import { useStore } from "../lib/store";
import { useLoaded, useTask } from "../lib/tasks";
import { counted } from "../lib/text";
import { OddsLink } from "../odds/OddsLink";
import { keepForce } from "../online/bringing";
import { HouseRules, useHouse } from "../setup/HouseRules";
import { OptionGroups } from "../setup/OptionGroups";
import { keepPlan, keptPlan, withForce } from "../setup/plan";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { Page, Pending } from "../ui/Page";
import { Problem } from "../ui/Problem";
import { MOST_NAME_LENGTH, sameForce, withinReach } from "./edits";
import { Budget, Problems } from "./figures";
import { unpacked } from "./link";
import { OpenDialog } from "./OpenDialog";
import { PlayDialog } from "./PlayDialog";
import { PrintDialog } from "./PrintDialog";
import { SettingList } from "./Settings";
import { ShareDialog } from "./ShareDialog";
import { StudioContext } from "./studio";
import { Units } from "./Units";
import { Workbench } from "./workbench";

export function Builder({ title }: { title: TitleInfo }) {
  const [bench] = useState(() => new Workbench(title.id));
  const { sheet, past, future, notice } = useStore(bench);
  const { force } = sheet;
  const { options = {}, unit: units = [] } = force;
  const [dialog, setDialog] = useState<"open" | "share" | "print" | "options" | "play">();
  const [writes, setWrites] = useState(0);
  const task = useTask();
  const [, , purpose, argument = "", room = ""] = useRoute();
  const seat = Number(argument) - 1;
  const forRoom = purpose === "room";
  const forLab = purpose === "lab";
  const forSeat =
    forRoom || ((forLab || purpose === "seat") && seat in keptPlan(title, forLab).seats);
  const back = forRoom ? links.table(room) : (forLab ? links.lab : links.setup)(title.id);
  const [loaded, onHouse] = useHouse(title);
  // A waiting room has its own rules, which come as the force's options.
  const house = forRoom ? undefined : loaded;
  const routes = titleRoutes(title, house?.values);
  const rules = JSON.stringify([options, house]);

  const asked = JSON.stringify([force, house]);
  const judged = useLoaded(asked, async () => ({ asked, ...(await routes.check(force)) }));
  // A wrong option is reported by the check, and must not take the catalogue away.
  const catalogue = useLoaded(rules, () =>
    routes.catalogue(options).catch(() => routes.catalogue({})),
  );
  const patterns = useLoaded(rules, () => routes.patterns(options));
  const library = useLoaded(JSON.stringify([writes, house]), routes.library);
  useUndoKeys(bench);
  useEffect(() => {
    if (purpose !== "force") return;
    task.run(async () => {
      const shared = await routes.readForce(await unpacked(argument));
      bench.open(shared.force, "Opened the force in the link.");
      // So that a reload keeps the edits, and does not open the link again.
      location.replace(links.builder(title.id));
    });
  }, [purpose, argument]);
  const offer = useMemo(
    () => catalogue.value && withinReach(catalogue.value.offer, force.spec),
    [catalogue.value, force.spec],
  );
  if (!catalogue.value || !offer) return <Pending error={catalogue.error} />;

  const readyMade = catalogue.value.forces;
  const verdict = judged.value?.verdict;
  const inLibrary = library.value?.find(({ id }) => id === sheet.id);
  const saved = inLibrary && sameForce(inLibrary.force, force);
  const changed = Object.keys(options).length;
  const close = () => setDialog(undefined);
  const save = (asCopy: boolean) =>
    task.run(async () => {
      if (asCopy) bench.detach();
      await routes.save(bench.state.sheet.id, force);
      setWrites((count) => count + 1);
    });
  const draw = () =>
    task.run(async () => bench.open((await routes.random(options)).force, "A random force."));
  function takeSeat() {
    if (forRoom) keepForce(room, seat, force);
    else keepPlan(title, withForce(keptPlan(title, forLab), seat, force));
    go(back);
  }

  return (
    <Page title={`${title.name} force builder`}>
      <div class="wt-builder" aria-busy={!judged.error && judged.value?.asked !== asked}>
        <header>
          {forSeat && (
            <a class="wt-link" href={back}>
              <Icon name="back" /> Back to{" "}
              {forRoom ? "the waiting room" : forLab ? "the lab" : "set-up"}
            </a>
          )}
          <h1>{title.name} force builder</h1>
          {offer.note && <p class="wt-quiet">{offer.note}</p>}
        </header>
        <aside aria-label="The force">
          <div class="wt-toolbar">
            <Button icon="folder" onClick={() => setDialog("open")}>
              Open
            </Button>
            <Button icon="die" onClick={draw}>
              Random
            </Button>
            <Button icon={saved ? "check" : "bookmark"} off={saved} onClick={() => save(false)}>
              {saved ? "Saved" : "Save"}
            </Button>
            <Button icon="link" onClick={() => setDialog("share")}>
              Share
            </Button>
            <Button icon="printer" onClick={() => setDialog("print")}>
              Print
            </Button>
            <Button icon="scales" onClick={() => setDialog("options")}>
              Options
            </Button>
          </div>
          {!offer.single_unit && (
            <label class="wt-field">
              <span>Name of the force</span>
              <input
                value={force.name ?? ""}
                maxLength={MOST_NAME_LENGTH}
                placeholder="Optional"
                onInput={(event) => bench.edit({ name: event.currentTarget.value }, "name")}
              />
            </label>
          )}
          <SettingList
            settings={offer.settings}
            spec={force.spec}
            folding
            // Kept even at its default, which a game's options may change.
            onChange={({ name }, value) => bench.edit({ spec: { ...force.spec, [name]: value } })}
          />
          {inLibrary && !saved && (
            <p class="wt-quiet">
              Save replaces the one in your library.{" "}
              <button type="button" class="wt-link" onClick={() => save(true)}>
                Save as a copy
              </button>
            </p>
          )}
          {units.length > 1 && <p class="wt-quiet wt-summary">{verdict?.summary}</p>}
          {units.length > 0 && <OddsLink {...{ title, force }} />}
          {changed > 0 && <p class="wt-quiet">Judged with {counted(changed, "option")} set.</p>}
          {!forRoom && (
            <HouseRules {...{ title, house }} above={{ "The force": options }} onChange={onHouse} />
          )}
          <footer>
            {units.length > 0 && <Problems verdict={verdict} of={null} />}
            <Budget verdict={verdict} onSeek={seekProblem} />
            <IconButton icon="undo" label="Undo" off={!past.length} onClick={() => bench.undo()} />
            <IconButton
              icon="redo"
              label="Redo"
              off={!future.length}
              onClick={() => bench.redo()}
            />
            <Button
              icon={forSeat ? "check" : "play"}
              primary
              off={!verdict?.legal}
              onClick={forSeat ? takeSeat : () => setDialog("play")}
            >
              {forSeat ? `Use in seat ${seat + 1}` : "Play"}
            </Button>
          </footer>
        </aside>
        <div class="wt-roster">
          <Problem refusal={task.error ?? judged.error ?? library.error} />
          {notice && (
            <Notice closing="Dismiss" onClose={() => bench.dismiss()}>
              {notice}
            </Notice>
          )}
          <StudioContext.Provider
            value={{ title, routes, bench, force, house, patterns: patterns.value?.patterns ?? [] }}
          >
            <Units
              key={sheet.id}
              {...{ offer, units, verdict }}
              onChange={(unit, field) => bench.edit({ unit }, field)}
            />
          </StudioContext.Provider>
          {!units.length && (
            <p class="wt-quiet">
              Or{" "}
              <button type="button" class="wt-link" onClick={() => setDialog("open")}>
                start from a ready-made force
              </button>
              .
            </p>
          )}
        </div>
      </div>
      {dialog === "open" && (
        <OpenDialog
          {...{ title, bench, offer, readyMade }}
          library={library.value ?? []}
          onDeleted={() => setWrites((count) => count + 1)}
          onClose={close}
        />
      )}
      {dialog === "share" && (
        <ShareDialog {...{ title, force }} name={judged.value?.name ?? ""} onClose={close} />
      )}
      {dialog === "print" && (
        <PrintDialog
          {...{ title, force, onHouse }}
          house={loaded}
          name={judged.value?.name}
          onClose={close}
        />
      )}
      {dialog === "play" && (
        <PlayDialog
          {...{ title, force, house, readyMade }}
          library={library.value ?? []}
          onClose={close}
        />
      )}
      {dialog === "options" && (
        <Dialog title="Options of this force" large onClose={close}>
          <div class="wt-picker">
            <p class="wt-quiet">The force is judged under these, and takes them into a game.</p>
            <div class="wt-options">
              <OptionGroups
                {...{ title, options }}
                base={house?.values}
                onChange={(set, id) => bench.edit({ options: set }, id)}
              />
            </div>
          </div>
          <footer class="wt-outcome">
            <div>
              <Problem refusal={judged.error} />
            </div>
            <Budget verdict={verdict} />
            <Button off={!changed} onClick={() => bench.edit({ options: {} })}>
              Reset
            </Button>
            <Button primary onClick={close}>
              Done
            </Button>
          </footer>
        </Dialog>
      )}
    </Page>
  );
}

function seekProblem() {
  const card = document.querySelector(".wt-unit:has(> .wt-problem)");
  card?.querySelector("button")?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: "start" });
}
