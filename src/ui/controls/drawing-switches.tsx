import type { JSX } from "preact";
import { Setting } from "./setting.tsx";

/** What is drawn over the video. */
export function DrawingSwitches(): JSX.Element {
  return (
    <>
      <Setting name="floodMarks" />
      <Setting name="peek" />
      <Setting name="seekStrip" />
    </>
  );
}
