import type { JSX } from "preact";
import { Setting } from "../ui/controls/setting.tsx";
import { PRODUCT_NAME } from "../ui/labels.ts";
import { mount } from "../ui/mount.tsx";
import { settings } from "../ui/state.ts";
import { UndoBar } from "../ui/undo-bar.tsx";
import { Header } from "./header.tsx";
import { Notices } from "./notices.tsx";
import { Sections } from "./sections.tsx";
import { Status } from "./status.tsx";
import { followTab } from "./tab.ts";
import "./popup.css";

function Popup(): JSX.Element {
  return (
    <>
      <Header />
      <main>
        <div class="card">
          <Status />
          <Notices />
          <div class="hint-below coverage">
            <Setting name="coverage" />
          </div>
        </div>
        <Sections />
        <UndoBar />
      </main>
    </>
  );
}

void followTab();
await settings.loaded;
mount(PRODUCT_NAME, <Popup />);
