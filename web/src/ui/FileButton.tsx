import { Icon } from "./Icon";

interface Props {
  label: string;
  accept: string;
  onFile: (file: File) => void;
}

export function FileButton({ label, accept, onFile }: Props) {
  return (
    <label class="wt-button">
      <Icon name="upload" />
      {label}
      <input
        type="file"
        class="wt-unseen"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) onFile(file);
          // So that choosing the same file again, once corrected, is a change too.
          input.value = "";
        }}
      />
    </label>
  );
}
