import type { ComponentChildren } from "preact";
import type { Refusal } from "../api/types";
import { links, usePageTitle } from "../lib/router";
import logo from "./logo.svg";
import { Problem } from "./Problem";

/** The frame of every page but the table and the replay, which fill the window. */
export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  usePageTitle(title);
  return (
    <div class="wt-page">
      <header>
        <a class="wt-brand" href={links.home}>
          <img src={logo} alt="" width={32} height={32} />
          wartable
        </a>
      </header>
      <main>{children}</main>
    </div>
  );
}

/** Stands in for a page that is still loading, or that could not be loaded. */
export function Pending({ error }: { error: Refusal | undefined }) {
  if (!error)
    return (
      <main class="wt-pending wt-quiet" aria-busy="true">
        Loading…
      </main>
    );
  return (
    <Page title="Not available">
      <h1>This page cannot be shown</h1>
      <Problem refusal={error} />
      <a class="wt-button" href={links.home}>
        All games
      </a>
    </Page>
  );
}
