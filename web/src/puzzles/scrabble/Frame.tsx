import type { ComponentChildren } from "preact";
import { Failure } from "../../net/Failure";
import { Waiting } from "../../study/Waiting";
import { Heading, useTitle } from "../../ui/Page";
import { t } from "./text";
import "./puzzles.css";

type Kind = "daily" | "missed";

export function Frame({ kind, children }: { kind: Kind; children: ComponentChildren }) {
  useTitle(t(kind));
  return (
    <>
      <Heading class="sr-only">{t(kind)}</Heading>
      {children}
    </>
  );
}

export function Pending({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  return error ? <Failure error={error} onRetry={onRetry} /> : <Waiting label={t("making")} />;
}

export function Kinds({ kind, waiting }: { kind: Kind; waiting: number }) {
  return (
    <nav class="puzzle-kinds" aria-label={t("kinds")}>
      <a href="/puzzles" aria-current={kind === "daily" ? "page" : undefined}>
        {t("daily")}
      </a>
      <a href="/puzzles/missed" aria-current={kind === "missed" ? "page" : undefined}>
        {waiting ? t("missed.count", { count: waiting }) : t("missed")}
      </a>
    </nav>
  );
}
