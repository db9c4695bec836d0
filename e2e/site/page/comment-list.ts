import type { DrawnComment } from "../types.ts";
import { clock, create, find } from "./dom.ts";

const ROW_HEIGHT = 28;

/** Like the real list, this holds only the rows in view. */
export function showCommentList(list: HTMLElement, comments: DrawnComment[]): void {
  const rows = find(list, ".rows");
  rows.style.height = `${comments.length * ROW_HEIGHT}px`;
  const render = () => {
    const first = Math.floor(list.scrollTop / ROW_HEIGHT);
    const inView = comments.slice(first, first + Math.ceil(list.clientHeight / ROW_HEIGHT) + 1);
    rows.replaceChildren(
      ...inView.map(({ text, vposMs }, offset) => {
        const row = create("div");
        row.dataset.index = String(first + offset);
        row.style.top = `${(first + offset) * ROW_HEIGHT}px`;
        row.append(create("time", { textContent: clock(vposMs / 1000) }), text);
        return row;
      }),
    );
  };
  list.onscroll = render;
  render();
}
