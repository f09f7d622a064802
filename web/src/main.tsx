import "./ui/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { keepFocus } from "./app/focus";
import { applySettings } from "./app/theme";
import { startVisit } from "./app/visit";
import { translationsLoaded } from "./i18n/catalogue";
import { helpOlderBrowser } from "./older-browsers/help";
import { guardDoubleTaps } from "./ui/doubleTap";

async function start(root: HTMLElement): Promise<void> {
  await helpOlderBrowser();
  applySettings();
  keepFocus();
  guardDoubleTaps();
  startVisit();
  await translationsLoaded();
  render(<App />, root);
}

// In a browser that is too old, `browser-check.js` has taken it away.
const root = document.getElementById("app");
if (root) void start(root);
