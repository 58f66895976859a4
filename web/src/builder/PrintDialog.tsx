import { useState } from "preact/hooks";
import { titleRoutes } from "../api/routes";
import type { Force, Options, Paper, TitleInfo } from "../api/types";
import { download } from "../lib/browser";
import { DOCUMENTS, fileText } from "../lib/files";
import { useTask } from "../lib/tasks";
import { fileStem } from "../lib/text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Problem } from "../ui/Problem";

const LETTER_COUNTRIES = /-(US|CA|MX|PH)\b/;

interface Props {
  title: TitleInfo;
  /** Left out for a game that is played without forces. */
  force?: Force;
  /** What to call the file. */
  name?: string;
  onClose: () => void;
}

export function PrintDialog({ title, force, name = "", onClose }: Props) {
  const [paper, setPaper] = useState<Paper>(
    LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4",
  );
  const task = useTask();
  const [house, setHouse] = useState<{ name: string; options: Options }>();
  const readHouseRules = (file: File) =>
    task.run(async () => {
      const { options } = await titleRoutes(title).readHouseRules(await fileText(file));
      setHouse({ name: file.name, options });
    });
  const save = () =>
    task.run(async () => {
      const pdf = await titleRoutes(title).cards(paper, force, house?.options);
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
        <FileButton
          label={house ? `House rules: ${house.name}` : "House-rules file"}
          accept={DOCUMENTS}
          onFile={readHouseRules}
        />
        <Problem refusal={task.error} />
        <Button icon="download" primary onClick={save}>
          Download the PDF
        </Button>
      </div>
    </Dialog>
  );
}
