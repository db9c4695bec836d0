import { seriesLabel } from "../ui/place-label.ts";
import { view } from "./state.ts";

/** What a choice "for this series" covers in this tab. */
export function placeLabel(): string {
  return seriesLabel(view.value?.video, view.value?.page === "live");
}
