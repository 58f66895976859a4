import { useEffect, useState } from "preact/hooks";
import { blob, json, MISSING, request } from "../api/http";
import type { components } from "../api/schema";
import { useLoaded } from "../lib/tasks";

type Schemas = components["schemas"];

export type LabComparison = Schemas["LabComparison"];
export type LabFindings = Schemas["LabFindings"];
export type LabJob = Schemas["LabJob"];
export type LabOrder = Schemas["LabOrder"];
export type LabPlot = Schemas["LabPlot"];
export type LabSheet = Schemas["LabSheet"];

const POLL_MS = 1000;

export const startJob = (body: LabOrder) => json<LabJob>("POST", "/lab/jobs", { body });
export const listJobs = () => json<LabJob[]>("GET", "/lab/jobs");

/** `rules` counts the job's sets of rules from 0. */
export function jobRoutes(id: string) {
  const path = `/lab/jobs/${id}`;
  return {
    job: () => json<LabJob>("GET", path),
    cancel: () => json<LabJob>("POST", `${path}/cancel`),
    remove: () => request("DELETE", path),
    results: () => json<Schemas["LabResults"]>("GET", `${path}/results`),
    file: (name: string, rules: number) => blob("GET", `${path}/files/${name}?rules=${rules}`),
    record: (game: number, rules: number) => blob("GET", `${path}/games/${game}?rules=${rules}`),
  };
}

export const isRunning = (job: LabJob) => job.state === "running";

/** Loads again every second while the value is `live`, or the server is out of reach. */
export function usePolled<T>(load: () => Promise<T>, live: (value: T) => boolean) {
  const [loads, setLoads] = useState(0);
  const reload = () => setLoads((count) => count + 1);
  const result = useLoaded(`${loads}`, load);
  useEffect(() => {
    const { value, error } = result;
    if (error ? error.status === MISSING : !value || !live(value)) return;
    const timer = setTimeout(reload, error ? 3 * POLL_MS : POLL_MS);
    return () => clearTimeout(timer);
  }, [result]);
  return { ...result, reload };
}
