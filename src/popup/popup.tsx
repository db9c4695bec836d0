import type { JSX } from "preact";
import { PRODUCT_NAME } from "../ui/labels.ts";
import { mount } from "../ui/mount.tsx";
import { Coverage } from "./coverage.tsx";
import { Header } from "./header.tsx";
import { Notices } from "./notices.tsx";
import { Sections } from "./sections.tsx";
import { settings } from "./state.ts";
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
          <Coverage />
        </div>
        <Sections />
      </main>
    </>
  );
}

void followTab();
await settings.loaded;
mount(PRODUCT_NAME, <Popup />);
