import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useSending } from "../net/useSending";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { t } from "./text";

const LEAST_PASSWORD = 8;

interface FormProps {
  action: string;
  kind?: "primary" | "plain" | "danger";
  onSubmit: () => Promise<unknown>;
  children?: ComponentChildren;
}

/** Sends once at a time. A refusal is shown above the button, and nothing typed is lost. */
export function Form({ action, kind = "primary", onSubmit, children }: FormProps) {
  const { busy, error, send } = useSending();
  const submit = (event: Event) => {
    event.preventDefault();
    void send(onSubmit);
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      {error && (
        <p class="field-note field-error" role="alert">
          {error}
        </p>
      )}
      <Button type="submit" kind={kind} disabled={busy}>
        {action}
      </Button>
    </form>
  );
}

interface PasswordProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  isNew?: boolean;
}

/** A new one can be shown, since no email could rescue a mistyped password. */
export function Password({ isNew, ...field }: PasswordProps) {
  const [shown, setShown] = useState(false);
  return (
    <div class={isNew ? "field-with-button" : undefined}>
      <TextField
        {...field}
        required
        type={shown ? "text" : "password"}
        autocomplete={isNew ? "new-password" : "current-password"}
        hint={isNew ? t("password.hint", { least: LEAST_PASSWORD }) : undefined}
      />
      {isNew && (
        <Button
          icon="eye"
          label={t("show")}
          aria-pressed={shown}
          onClick={() => setShown(!shown)}
        />
      )}
    </div>
  );
}
