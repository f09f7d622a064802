import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { t } from "./text";

export const HoppingTiles = () => (
  <span class="loading-tiles">
    <i />
    <i />
    <i />
  </span>
);

export function Loading({ label }: { label?: string }) {
  return (
    <div class="page-state loading muted" role="status">
      <HoppingTiles />
      {label ?? t("loading")}
    </div>
  );
}

export function Empty({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="page-state">
      <p class="muted">{text}</p>
      {children}
    </div>
  );
}

interface ErrorProps {
  text: string;
  onRetry?: () => void;
  children?: ComponentChildren;
}

export function ErrorState({ text, onRetry, children }: ErrorProps) {
  return (
    <div class="page-state">
      <p role="alert">{text}</p>
      {onRetry && <Button onClick={onRetry}>{t("retry")}</Button>}
      {children}
    </div>
  );
}
