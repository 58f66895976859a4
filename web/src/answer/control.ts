import type { Param } from "../api/types";

/** What the component for each type of parameter is given. The value has been through `tidy`. */
export interface ControlProps<P extends Param> {
  param: P;
  value: unknown;
  onChange: (value: unknown) => void;
}
