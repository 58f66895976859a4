/** The odds page. It knows no game: the server describes the form and works out every figure. */

import "../styles/odds.css";
import { useEffect, useState } from "preact/hooks";
import type { TitleInfo } from "../api/types";
import { links } from "../lib/router";
import { useLoaded } from "../lib/tasks";
import { HouseRules } from "../setup/HouseRules";
import { OptionGroups } from "../setup/OptionGroups";
import { keepHouse, keptHouse } from "../setup/plan";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Page, Pending } from "../ui/Page";
import { Attack } from "./Attack";
import { type Inquiry, inquiryIn, queryOf } from "./address";
import { oddsRoutes } from "./api";
import { ForceTable } from "./ForceTable";

/** With the tab's house rules, if it names none. They go into the address, to be shared. */
function inAddress(title: TitleInfo): Inquiry {
  const [, page, , ...query] = location.hash.split("/");
  const given = inquiryIn(query.join("/"));
  const house = keptHouse(title);
  if (given.house || !house || page !== "odds") return given;
  history.replaceState(null, "", links.odds(title.id, queryOf({ ...given, house })));
  return { ...given, house };
}

export function OddsPage({ title }: { title: TitleInfo }) {
  const [inquiry, setInquiry] = useState(() => inAddress(title));
  const [choosing, setChoosing] = useState(false);
  const [shared, setShared] = useState("");
  useEffect(() => {
    const followed = () => setInquiry(inAddress(title));
    addEventListener("hashchange", followed);
    return () => removeEventListener("hashchange", followed);
  }, []);
  const { view, fractions, options, house } = inquiry;
  // A wrong option is reported with the odds, and must not take the form away.
  const { value: form, error } = useLoaded(JSON.stringify([options, house]), () =>
    oddsRoutes(title, options, house).form().catch(oddsRoutes(title, {}).form),
  );
  if (!form) return <Pending error={error} />;

  function change(changes: Partial<Inquiry>) {
    const next = { ...inquiry, ...changes };
    setInquiry(next);
    setShared("");
    history.replaceState(null, "", links.odds(title.id, queryOf(next)));
  }
  async function share() {
    try {
      await navigator.clipboard.writeText(location.href);
      setShared("Copied. The link opens these odds.");
    } catch {
      setShared("Copy this page’s address: it opens these odds.");
    }
  }
  const chip = (label: string, pressed: boolean, changes: Partial<Inquiry>) => (
    <button type="button" class="wt-chip" aria-pressed={pressed} onClick={() => change(changes)}>
      {label}
    </button>
  );
  const whole = title.takes_forces ? "Force against force" : "Every attack";
  const changed = Object.keys(options).length;
  return (
    <Page title={`${title.name} odds`}>
      <div class="wt-odds">
        <header>
          <h1>{title.name} odds</h1>
          <div class="wt-buttons">
            {chip("One attack", view === "attack", { view: "attack" })}
            {chip(whole, view === "table", { view: "table" })}
          </div>
          <div class="wt-buttons">
            {chip("Fractions", fractions, { fractions: !fractions })}
            <Button icon="scales" onClick={() => setChoosing(true)}>
              Options{changed > 0 && ` (${changed})`}
            </Button>
            <Button icon="link" onClick={share}>
              Share
            </Button>
          </div>
          <output class="wt-quiet">{shared}</output>
        </header>
        <HouseRules
          {...{ title, house }}
          above={{ "An option": options }}
          onChange={(next) => {
            keepHouse(title, next);
            change({ house: next });
          }}
        />
        {view === "attack" ? (
          <Attack {...{ title, form, inquiry, change }} />
        ) : (
          <ForceTable {...{ title, inquiry, change }} />
        )}
      </div>
      {choosing && (
        <Dialog title="Options" large onClose={() => setChoosing(false)}>
          <div class="wt-picker">
            <div class="wt-options">
              <OptionGroups
                {...{ title, options }}
                base={house?.values}
                onChange={(set) => change({ options: set })}
              />
            </div>
          </div>
          <footer class="wt-outcome">
            <div />
            <Button off={!changed} onClick={() => change({ options: {} })}>
              Reset
            </Button>
            <Button primary onClick={() => setChoosing(false)}>
              Done
            </Button>
          </footer>
        </Dialog>
      )}
    </Page>
  );
}
