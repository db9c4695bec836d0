import type { JSX } from "preact";
import { localize } from "../ui/language.ts";

const TEXT = localize({
  ja: "動画のコメントが読み込まれると、ここに表示されます",
  en: "This fills in once a video's comments have loaded",
});

export function NoComments(): JSX.Element {
  return <p class="empty">{TEXT}</p>;
}
