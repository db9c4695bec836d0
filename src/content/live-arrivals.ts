import { LRUCache } from "lru-cache";
import type { Row } from "../core/row.ts";
import type { Chat } from "../niconico/live-chat.ts";

/** More than the list holds, since a time-shift reads thousands of chats at a time. */
const REMEMBERED_CHATS = 20_000;

/** Only a chat's first arrival is part of the broadcast as the viewer saw it. The others are judged apart. */
const ARRIVALS = ["first", "again", "overflowed"] as const;
export type Arrival = (typeof ARRIVALS)[number];

/** Judges the chats at these positions of a batch. Gives no rows if it fails. */
type JudgeSome = (arrival: Arrival, positions: number[]) => Promise<Pick<Row, "verdict">[]>;

interface Answer {
  isHidden: boolean;
  /** `isHidden` is final once this has settled. */
  decided: Promise<void>;
  /** Stands for the settings and rules under which it holds. Undefined if the chat got no scores. */
  holdsUnder: object | undefined;
}

/** Knows the chats that have come, so that one which the site sends again is not taken for a new one. */
export class LiveArrivals {
  readonly #answers = new LRUCache<string, Answer>({ max: REMEMBERED_CHATS });

  /** The positions of the hidden chats. A chat is judged only if it has no answer under `settingsAndRules`. */
  async findHidden(chats: readonly Chat[], settingsAndRules: object, judge: JudgeSome): Promise<number[]> {
    let markDecided = () => {};
    const decided = new Promise<void>((resolve) => (markDecided = resolve));
    const unanswered: Record<Arrival, Map<number, Answer>> = {
      first: new Map(),
      again: new Map(),
      overflowed: new Map(),
    };
    // Answers are noted before they are known, as a second stream can bring the same chats meanwhile.
    const answers = chats.map(({ id, text, isOverflowed }, position) => {
      const key = `${isOverflowed} ${id} ${text}`;
      const known = this.#answers.get(key);
      if (known?.holdsUnder === settingsAndRules) return known;
      const answer: Answer = { isHidden: false, decided, holdsUnder: settingsAndRules };
      if (id !== "") this.#answers.set(key, answer);
      unanswered[isOverflowed ? "overflowed" : known ? "again" : "first"].set(position, answer);
      return answer;
    });

    const answerAll = async (arrival: Arrival) => {
      const some = unanswered[arrival];
      if (some.size === 0) return;
      const rows = await judge(arrival, [...some.keys()]);
      [...some.values()].forEach((answer, index) => {
        const verdict = rows[index]?.verdict;
        answer.isHidden = verdict?.hidden ?? false;
        if (!verdict || verdict.reason === "unscored") answer.holdsUnder = undefined;
      });
    };
    await Promise.all(ARRIVALS.map(answerAll)).finally(markDecided);
    await Promise.all(new Set(answers.map(({ decided }) => decided)));
    return answers.flatMap(({ isHidden }, position) => (isHidden ? position : []));
  }
}
