import AxeBuilder from "@axe-core/playwright";
import storedV1 from "../src/settings/fixtures/stored-v1.json" with { type: "json" };
import { FORMAT_VERSION } from "../src/settings/format-version.ts";
import { COOKING, COOKING_COMMENTS } from "./site/index.ts";
import { storeRules, storeSettings } from "./support/extension.ts";
import { updateExtension } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { goToSection, readStorage, sourceFile, writeStorage } from "./support/options.ts";
import { FIRST_RUN_PAGE, OPTIONS_PAGE } from "./support/session.ts";

test("every field of a genre's own profile can be set, and holds for that genre alone", async ({
  openExtensionPage,
  serviceWorker,
}) => {
  const options = await openExtensionPage(`${OPTIONS_PAGE}#filter`);
  const setNumber = async (label, value) => {
    await options.getByLabel(label).fill(value);
    await options.getByLabel(label).blur();
  };
  await options.getByRole("button", { name: "Add genre" }).click();
  await expect(options.getByRole("radio", { name: "Anime" })).toBeChecked();
  await options.getByRole("slider").press("ArrowLeft");
  for (const name of ["Spoilers", "Trains", "Easy comments", "AI comments", "Quoted comments"])
    await options.getByRole("checkbox", { name }).check();
  await options.getByRole("radio", { name: "Strict" }).check();
  for (const name of ["Thin floods", "Thin choruses", "Hide repeat offenders", "Spare well-liked comments"])
    await options.getByRole("switch", { name }).check();
  await setNumber("Repeats to keep", "4");
  await setNumber("Copies to keep", "2");
  await setNumber("Seconds that a burst lasts", "20");
  await setNumber("Offences needed", "5");
  await setNumber("Nicoru needed", "8");
  await setNumber("Seconds that a burst lasts", "999");
  await expect(options.getByText("a whole number from 1 to 120")).toBeVisible();
  for (const name of ["ルフィ", "初音ミク"]) {
    await options.getByLabel("Name to mute").fill(name);
    await options.getByLabel("Name to mute").press("Enter");
  }
  await options.getByRole("button", { name: "Unmute ルフィ" }).click();
  await options.getByRole("switch", { name: "Hide other works" }).check();
  await options.getByRole("radio", { name: "Advanced" }).check();
  const anime = {
    mutedNames: ["初音ミク"],
    hideOtherWorks: true,
    readingLevel: "advanced",
    coverage: 99,
    hiddenKinds: ["abuse", "rude", "sexual", "spoiler"],
    hiddenTopics: ["trains"],
    hiddenSources: ["easy", "ai", "quoted"],
    strictness: "strict",
    repeatLimit: 4,
    floodLimit: 2,
    floodWindowSeconds: 20,
    offenderFrom: 5,
    likedFrom: 8,
  };
  const storedSettings = () => expect.poll(async () => (await readStorage(serviceWorker)).settings?.value);
  await storedSettings().toMatchObject({ profile: { coverage: 100 }, genreProfiles: { anime } });

  await options.getByRole("button", { name: "Remove “Anime”" }).click();
  await expect(options.getByRole("radio", { name: "Common" })).toBeChecked();
  await options.getByRole("button", { name: "Undo" }).click();
  await storedSettings().toMatchObject({ genreProfiles: { anime } });

  await goToSection(options, "Try it");
  await options.getByLabel("Comments to try").fill(`${COOKING_COMMENTS.offTopic.body}\n<b>初音ミク</b>`);
  await expect(options.getByRole("listitem")).toHaveText([/^Shown.*Topic: Trains/, /^Shown<b>初音ミク<\/b>/]);
  await options.getByLabel("The video's genre").selectOption("Anime");
  await expect(options.getByRole("listitem")).toHaveText([/^Hidden.*Reason: Trains/, /^Hidden.*Muted name/]);

  await goToSection(options, "Display and speed");
  await expect(options.locator("kbd")).toHaveText(/Alt\+Shift\+K|⌥⇧K/);
  await options.getByRole("radio", { name: "GPU" }).check();
  await expect(options.getByText(/Running on the CPU.*no suitable GPU/)).toBeVisible();
  for (const name of ["Peek", "×N", "seek bar", "Light mode"])
    await options.getByRole("switch", { name }).check();
  await expect(options.getByText("Light mode has no use for WebGPU.")).toBeVisible();
  await storedSettings().toMatchObject({
    peek: true,
    floodMarks: true,
    seekStrip: true,
    lightMode: true,
    backend: "webgpu",
  });
});

test("the diagnostics report names the last problem and nothing personal", async ({
  openExtensionPage,
  serviceWorker,
  site,
  watch,
}) => {
  await storeSettings(serviceWorker, { pausedVideos: ["sm4242"], profile: { mutedNames: ["秘密の名前"] } });
  await storeRules(serviceWorker, [
    { type: "word", pattern: "秘密の言葉", scope: { type: "video", value: "sm4242" } },
    { type: "user", pattern: "nvc:secret" },
  ]);
  site.failComments(COOKING.id, { status: 200, body: '{"data":{"threads":"秘密のコメント"}}' });
  await watch.open(COOKING.id, { wait: false });

  const options = await openExtensionPage(`${OPTIONS_PAGE}#diagnostics`);
  await expect(options.locator("pre")).toContainText(/"ready".*unknownReply/s);
  await options.getByRole("button", { name: "Copy" }).click();
  await options.getByText("Copied").waitFor();
  await goToSection(options, "Try it");
  await options.getByLabel("Comments to try").press("ControlOrMeta+V");
  await expect(options.getByLabel("Comments to try")).toHaveValue(/\}$/);
  const report = await options.getByLabel("Comments to try").inputValue();
  expect(JSON.parse(report)).toMatchObject({
    versions: { komefurui: expect.any(String), model: expect.any(String) },
    engine: { backend: "wasm" },
    lastProblem: { cause: "unknownReply" },
    rules: { byType: { "block word": 1, "block user": 1 } },
    settings: { profile: { hiddenKinds: "abuse rude sexual" } },
  });
  expect(report).not.toMatch(/秘密|secret|sm\d/);
});

// That the page opens on install is what every launch waits for.
test("the first-run page tries out presets and leads to the options, and an update does not open it", async ({
  context,
  openExtensionPage,
  serviceWorker,
  session,
}) => {
  const welcome = await openExtensionPage(FIRST_RUN_PAGE);
  await welcome.getByRole("button", { name: "Fill in examples" }).click();
  const verdicts = welcome.getByRole("listitem").locator(".badge");
  await expect(verdicts).toHaveText(["Shown", "Shown", "Hidden", "Shown"]);
  await welcome.getByRole("radio", { name: "Calm" }).check();
  await expect(verdicts).toHaveText(["Shown", "Shown", "Hidden", "Hidden"]);
  await expect.poll(async () => (await readStorage(serviceWorker)).settings).toBeDefined();

  await welcome.getByRole("button", { name: "Write rules" }).click();
  const addresses = () => context.pages().map((page) => page.url());
  await expect.poll(addresses).toContainEqual(expect.stringContaining(OPTIONS_PAGE));

  await updateExtension(session);
  const options = await openExtensionPage(`${OPTIONS_PAGE}#filter`);
  await expect(options.getByRole("radio", { name: "Calm" })).toBeChecked();
  expect(addresses()).not.toContainEqual(expect.stringContaining(FIRST_RUN_PAGE));
});

test("the first-run page asks about innuendo, and Light keeps the answer", async ({
  openExtensionPage,
  serviceWorker,
}) => {
  const welcome = await openExtensionPage(FIRST_RUN_PAGE);
  const question = welcome.getByRole("switch", { name: "Hide innuendo too?" });
  const light = welcome.getByRole("radio", { name: "Light" });
  const tryCalm = async () => {
    await welcome.getByRole("radio", { name: "Calm" }).check();
    await expect(question).toBeChecked();
    await light.check();
  };
  await expect(question).not.toBeChecked();
  await tryCalm();
  await expect(question).not.toBeChecked();

  await question.check();
  await expect(light).toBeChecked();
  await tryCalm();
  await expect
    .poll(async () => (await readStorage(serviceWorker)).settings?.value.profile.hiddenKinds)
    .toEqual(["abuse", "rude", "sexual", "innuendo"]);
  await expect(question).toBeChecked();
});

test("version 1's settings open with innuendo hidden, which can be shown again for good", async ({
  openExtensionPage,
  serviceWorker,
  restart,
}) => {
  const profile = { hiddenKinds: ["abuse", "rude", "sexual"] };
  await writeStorage(serviceWorker, { settings: { version: 1, value: { profile } } });
  const options = await openExtensionPage(`${OPTIONS_PAGE}#filter`);
  const kind = (page, name) => page.getByRole("checkbox", { name });
  await expect(kind(options, /^Innuendo/)).toBeChecked();
  await expect(options.getByRole("radio", { name: "Light" })).toBeChecked();
  await kind(options, /^Innuendo/).uncheck();
  await expect
    .poll(async () => (await readStorage(serviceWorker)).settings)
    .toMatchObject({ version: FORMAT_VERSION, value: { profile } });

  const popup = await (await restart()).openPopup();
  await expect(kind(popup, /^Innuendo/)).not.toBeChecked();
  await expect(kind(popup, /^Sexual/)).toBeChecked();
});

test.describe(() => {
  test.use({ language: "ja" });

  test("both pages speak Japanese, and pass axe in both themes", async ({
    openExtensionPage,
    serviceWorker,
  }) => {
    test.slow();
    await writeStorage(serviceWorker, storedV1);
    const page = await openExtensionPage(FIRST_RUN_PAGE);
    const audit = async () => {
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
      }
    };
    await page.getByRole("button", { name: "例文を入れる" }).click();
    await expect(page.getByRole("listitem")).toHaveCount(4);
    await audit();

    await page.goto(page.url().replace(FIRST_RUN_PAGE, OPTIONS_PAGE));
    await page.getByRole("button", { name: "追加", exact: true }).click();
    await page.getByRole("button", { name: "宣伝乙 を削除" }).click();
    await page.getByRole("button", { name: "big を編集" }).click();
    await audit();
    for (const name of [
      "フィルター",
      "タイプと言葉",
      "判定を試す",
      "表示と動作",
      "診断情報",
      "取り込み・バックアップ",
    ]) {
      await goToSection(page, name);
      await expect(page.getByRole("heading", { name, level: 2 })).toBeFocused();
      if (name.startsWith("取り込み")) {
        await page.getByLabel("ファイルを選ぶ").setInputFiles(sourceFile("imports/fixtures/mico.txt"));
        await page.getByText("取り込めないもの").waitFor();
      }
      await audit();
    }
  });
});
