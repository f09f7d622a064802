import "./ui/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { keepFocus } from "./app/focus";
import { applySettings } from "./app/theme";
import { watchVisitor } from "./app/visitor";
import { translationsLoaded } from "./i18n/catalogue";

applySettings();
keepFocus();
watchVisitor();
void translationsLoaded().then(() => {
  const root = document.getElementById("app");
  if (root) render(<App />, root);
});
