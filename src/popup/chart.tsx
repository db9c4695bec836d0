import type { JSX } from "preact";
import "./chart.css";
import { formatNumber, localize } from "../ui/language.ts";

const TEXT = localize({ ja: { shown: "表示", hidden: "非表示" }, en: { shown: "Shown", hidden: "Hidden" } });

export interface Bar {
  label: string;
  /** Drawn in place of the label, which it must include. */
  control?: JSX.Element;
  shown: number;
  total: number;
}

interface Props {
  title: string;
  bars: Bar[];
  /** Gives every bar the full width, for rows of very unequal size. */
  asShares?: boolean;
}

/** Shown against hidden, as a table with a bar in each row. */
export function Chart({ title, bars, asShares }: Props): JSX.Element {
  const longest = Math.max(...bars.map(({ total }) => total));
  const width = (count: number, total: number) => ({
    width: `${count && (100 * count) / (asShares ? total : longest)}%`,
  });
  return (
    <table class="chart">
      <thead>
        <tr>
          <th scope="col" colSpan={2}>
            {title}
          </th>
          <th scope="col" class="shown">
            {TEXT.shown}
          </th>
          <th scope="col">{TEXT.hidden}</th>
        </tr>
      </thead>
      <tbody>
        {bars.map(({ label, control, shown, total }) => (
          <tr key={label}>
            <th scope="row">{control ?? label}</th>
            <td class="bar">
              <span class="shown" style={width(shown, total)} />
              <span style={width(total - shown, total)} />
            </td>
            <td class="shown">{formatNumber(shown)}</td>
            <td>{formatNumber(total - shown)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
