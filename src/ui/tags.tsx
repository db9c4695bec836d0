import type { JSX } from "preact";
import { IconButton } from "./icon-button.tsx";

export interface Tag {
  text: string;
  removeLabel: string;
  onRemove(): void;
}

/** Short entries in a row, each with a button that removes it. */
export function Tags({ tags }: { tags: Tag[] }): JSX.Element | null {
  if (tags.length === 0) return null;
  return (
    <ul class="row muted-names">
      {tags.map(({ text, removeLabel, onRemove }) => (
        <li key={text}>
          {text}
          <IconButton label={removeLabel} icon="close" onClick={onRemove} />
        </li>
      ))}
    </ul>
  );
}
