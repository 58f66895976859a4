import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Screen } from "../api/types";
import { links, usePageTitle } from "../lib/router";
import { OpenRule } from "../rules/RuleLink";
import { Icon, IconButton } from "../ui/Icon";
import { Clock } from "./Clock";

interface BarProps {
  heading: string;
  status: string | undefined;
  clock?: Screen["clock"];
  ourTurn?: boolean;
  /** The other people, if there are any. */
  company?: ComponentChildren;
  onLog: () => void;
  children?: ComponentChildren;
}

export function TopBar({ heading, status, clock, ourTurn, company, onLog, children }: BarProps) {
  const openRule = useContext(OpenRule);
  usePageTitle(ourTurn ? `● Your turn · ${heading}` : heading);
  return (
    <header class="wt-bar">
      <a class="wt-icon-button" href={links.home} aria-label="All games" title="All games">
        <Icon name="back" />
      </a>
      <div class="wt-bar-title">
        <h1>{heading}</h1>
        <p class="wt-status">{status}</p>
      </div>
      {clock && <Clock clock={clock} />}
      {company}
      <span class="wt-narrow-only">
        <IconButton icon="log" label="Log" onClick={onLog} />
      </span>
      <IconButton icon="book" label="Rules" onClick={() => openRule("")} />
      {children}
    </header>
  );
}
