import { useState } from "preact/hooks";
import { titleRoutes } from "../api/routes";
import type { Force, Paper, TitleInfo } from "../api/types";
import { download } from "../lib/browser";
import { useTask } from "../lib/tasks";
import { fileStem } from "../lib/text";
import { HouseRules } from "../setup/HouseRules";
import type { House } from "../setup/plan";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";

const LETTER_COUNTRIES = /-(US|CA|MX|PH)\b/;

interface Props {
  title: TitleInfo;
  /** Left out for a game that is played without forces. */
  force?: Force;
  /** What to call the file. */
  name?: string;
  house: House | undefined;
  onHouse: (house: House | undefined) => void;
  onClose: () => void;
}

export function PrintDialog({ title, force, name = "", house, onHouse, onClose }: Props) {
  const [paper, setPaper] = useState<Paper>(
    LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4",
  );
  const task = useTask();
  const save = () =>
    task.run(async () => {
      const pdf = await titleRoutes(title, house?.values).cards(paper, force);
      download(`${fileStem(name) ?? title.id}-cards.pdf`, pdf, pdf.type);
      onClose();
    });
  return (
    <Dialog title="Print cards" onClose={onClose}>
      <div class="wt-share">
        <p class="wt-quiet">
          A PDF with a card for each unit, a quick reference and any templates. Print it at 100%, so
          that they keep their true size.
        </p>
        <label class="wt-field">
          <span>Paper</span>
          <select value={paper} onChange={(event) => setPaper(event.currentTarget.value as Paper)}>
            <option value="a4">A4</option>
            <option value="letter">Letter</option>
          </select>
        </label>
        <HouseRules
          {...{ title, house }}
          above={{ "The force": force?.options }}
          onChange={onHouse}
        />
        <Problem refusal={task.error} />
        <Button icon="download" primary onClick={save}>
          Download the PDF
        </Button>
      </div>
    </Dialog>
  );
}
