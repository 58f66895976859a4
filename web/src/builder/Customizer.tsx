/** The settings of one piece of gear, with what it comes to kept in view. */

import type { Gear, GearReport, Part, Verdict } from "../api/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { withSetting } from "./edits";
import { Budget, Problems } from "./figures";
import { SettingList } from "./Settings";

interface Props {
  part: Part;
  gear: Gear;
  report: GearReport | undefined;
  verdict: Verdict | undefined;
  /** The place in the force of the unit that has it. */
  place: number;
  /** `field` names the text field that was typed in, if one was. */
  onChange: (gear: Gear, field?: string) => void;
  onClose: () => void;
}

export function Customizer({ part, gear, report, verdict, place, onChange, onClose }: Props) {
  const { label, price, blurb } = report ?? part;
  return (
    <Dialog title={`Customize ${part.label}`} large onClose={onClose}>
      <output class="wt-design" aria-label="The design">
        <b>{label}</b> <span class="wt-tag">{price}</span>
        <small>{blurb}</small>
      </output>
      <div class="wt-picker">
        <SettingList
          settings={part.settings}
          spec={gear.spec}
          onChange={(setting, value, typed) =>
            onChange(withSetting(gear, setting, value), typed ? setting.name : undefined)
          }
        />
      </div>
      <footer class="wt-outcome">
        <div>
          <Problems verdict={verdict} of={place} />
        </div>
        <Budget verdict={verdict} />
        <Button
          off={!Object.keys(gear.spec ?? {}).length}
          onClick={() => onChange({ ...gear, spec: {} })}
        >
          Reset
        </Button>
        <Button primary onClick={onClose}>
          Done
        </Button>
      </footer>
    </Dialog>
  );
}
