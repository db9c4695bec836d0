import type { JSX } from "preact";
import { PRODUCT_NAME } from "../ui/labels.ts";
import { mount } from "../ui/mount.tsx";
import { Coverage } from "./coverage.tsx";
import { Header } from "./header.tsx";
import { Kinds } from "./kinds.tsx";
import { Notices } from "./notices.tsx";
import { settings } from "./state.ts";
import { Status } from "./status.tsx";
import { followTab } from "./tab.ts";
import { Topics } from "./topics.tsx";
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
        <Kinds />
        <Topics />
      </main>
    </>
  );
}

void followTab();
await settings.loaded;
mount(PRODUCT_NAME, <Popup />);
