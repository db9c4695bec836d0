// The comment list on a broadcast.
import { LISTED_LIVE_COMMENTS } from "../src/messages/view.ts";
import { storeSettings } from "./support/extension.ts";
import { expect } from "./support/fixtures.ts";
import { button, expectAccessible, openList } from "./support/list.ts";
import { test } from "./support/live.ts";

const WORDS = {
  en: {
    list: "Comment list",
    shown: "Shown",
    follow: "Follow",
    actions: "Actions",
    block: "Block poster",
    blocked: (id, text) => `Blocked ${id}, who wrote “${text}” at 0:05. This applies from the next comment`,
    greetings: "Greetings",
    here: "On this broadcast",
    hiding: "Hiding “Greetings” on this broadcast. This applies from the next comment",
    reveal: "Reveal text",
    harmless: "“抜いた” counts as harmless on this broadcast. This applies from the next comment",
    declared: "Declared harmless",
  },
  ja: {
    list: "コメント一覧",
    shown: "表示中",
    follow: "最新を追う",
    actions: "操作",
    block: "このユーザーをNG",
    blocked: (id, text) =>
      `0:05に「${text}」とコメントしたユーザー（ID：${id}）をNGにしました。次のコメントから反映されます`,
    greetings: "あいさつ",
    here: "この放送で",
    hiding: "この放送で「あいさつ」を隠します。次のコメントから反映されます",
    reveal: "内容を見る",
    harmless: "この放送で「抜いた」を問題ない言葉にしました。次のコメントから反映されます",
    declared: "問題ない言葉に登録済み",
  },
};

async function openFromPopup(page, openPopup, words) {
  const popup = await openPopup();
  const list = await openList(page, () => button(popup, words.list).click());
  await page.bringToFront();
  return list;
}

test("a full list follows the newest chat until the viewer scrolls, and then no row moves", async ({
  live,
  page,
  openPopup,
  serviceWorker,
}) => {
  await storeSettings(serviceWorker, { lightMode: true, profile: { hiddenKinds: [] } });
  await live.open();
  let sent = 0;
  const say = (count) => live.passed(...Array.from({ length: count }, () => `chat ${++sent}`));
  while (sent <= LISTED_LIVE_COMMENTS) await say(500);
  const list = await openFromPopup(page, openPopup, WORDS.en);
  await list.getByRole("tab", { name: "Shown" }).click();
  const expectNewestInView = () => expect(button(list, `chat ${sent}`)).toBeInViewport();
  await expectNewestInView();
  await say(40);
  await expectNewestInView();

  const follow = list.getByRole("switch", { name: "Follow" });
  const read = button(list, `chat ${sent - 12}`);
  await button(list, `chat ${sent}`).hover();
  await page.mouse.wheel(0, -400);
  await expect(follow).not.toBeChecked();
  await read.hover();
  const place = await read.boundingBox();
  await say(300);
  // The tab's count goes on, and so shows that the chats have reached the list.
  await storeSettings(serviceWorker, { lightMode: true });
  await live.passed("投稿者きもいから消えろ");
  await list.getByRole("tab", { name: "Hidden 1" }).waitFor();
  expect(await read.boundingBox()).toEqual(place);

  await follow.press("Space");
  await expectNewestInView();
});

for (const [language, words] of Object.entries(WORDS)) {
  test.describe(language, () => {
    test.use({ language });

    test("a change names what it does, and applies from the next chat", async ({ live, page, openPopup }) => {
      await live.open();
      const [text, overtaking] = ["カレーの香りがいい", "このシーンで三回抜いた"];
      await live.passed({ text, user: "a:pest", vposMs: 5000 }, "うぽつです", overtaking);
      const list = await openFromPopup(page, openPopup, words);
      await button(list, words.reveal).click();
      await button(list, words.here).click();
      await expect(list.getByText(words.harmless, { exact: true })).toBeVisible();
      await expect(list.getByRole("listitem")).toContainText([words.declared]);

      await list.getByRole("tab", { name: words.shown }).click();
      const follow = list.getByRole("switch", { name: words.follow });
      await expect(follow).toBeChecked();
      await button(list, text).press("Enter");
      await expect(follow, "the keyboard stops the list too").not.toBeChecked();
      await button(list, words.block).press("Enter");
      await expect(list.getByText(words.blocked("a:pest", text))).toBeVisible();
      await expectAccessible(list);

      await button(list, words.greetings).click();
      await button(list, words.here).click();
      await expect(list.getByText(words.hiding)).toBeVisible();
      expect(await live.passed({ text, user: "a:pest" }, "うぽつです", overtaking)).toEqual([overtaking]);
    });
  });
}
