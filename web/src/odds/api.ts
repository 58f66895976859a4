import { json } from "../api/http";
import type { components } from "../api/schema";
import type { FileText, Options, TitleInfo } from "../api/types";
import type { House } from "../setup/plan";

type Schemas = components["schemas"];

export type AttackReport = Schemas["AttackReport"];
export type OddsCell = Schemas["OddsCell"];
export type OddsForm = Schemas["OddsForm"];
export type OddsKey = Schemas["OddsKey"];
export type OddsTable = Schemas["OddsTable"];
export type Reading = Schemas["Reading"];

/** Values by key, as they would be typed in the terminal. */
export type Keys = Record<string, string>;

export function oddsRoutes({ id }: TitleInfo, options: Options, house?: House) {
  const post = <V>(route: string, body: object) =>
    json<V>("POST", `/titles/${id}/odds${route}`, {
      body: { ...body, options, house_rules: house?.values },
    });
  return {
    form: () => post<OddsForm>("/form", {}),
    attacks: (keys: Keys, beside: Keys[], fractions: boolean) =>
      post<Schemas["OddsAnswer"]>("", { keys, beside, fractions }),
    table: (forces: (FileText | string)[], fractions: boolean) =>
      post<OddsTable>("/table", { forces, fractions }),
  };
}
