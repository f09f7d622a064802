import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { loadMe, me, saveName } from "../net/me";
import { errorText } from "../net/problem";
import type { User } from "../net/wire";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextField } from "../ui/fields";
import { t } from "./text";

export const MAX_NAME = 24;
// The name of someone who has picked none, in each language: they may have changed it since.
const UNNAMED = ["Guest", "Invitado"];

const asking = signal<((named: boolean) => void) | null>(null);

/** Asks for a name if this browser has none but "Guest". False means that the player backed out. */
export async function askForName(): Promise<boolean> {
  if (ownName(me.peek() ?? (await loadMe()))) return true;
  return new Promise((answer) => {
    asking.value = answer;
  });
}

/** The name that they picked, if any. */
export function ownName(user: User | null): string | null {
  return user && !UNNAMED.includes(user.name) ? user.name : null;
}

/** For playing alone, where a name can wait: a browser without one becomes "Guest". */
export async function ensureUser(): Promise<void> {
  if (!(me.peek() ?? (await loadMe()))) await saveName(t("name.guest"));
}

export function NamePrompt() {
  const answer = asking.value;
  const finish = (named: boolean) => {
    asking.value = null;
    answer?.(named);
  };
  return answer && <NameDialog onFinish={finish} />;
}

function NameDialog({ onFinish }: { onFinish: (named: boolean) => void }) {
  const [name, setName] = useState("");
  const [error, setError] = useState<string>();
  const save = (event: Event) => {
    event.preventDefault();
    saveName(name.trim() || t("name.guest")).then(
      () => onFinish(true),
      (refusal) => setError(errorText(refusal)),
    );
  };
  return (
    <Dialog title={t("name.title")} onClose={() => onFinish(false)}>
      <form class="stack" onSubmit={save}>
        <TextField
          label={t("name.label")}
          hint={t("name.hint")}
          placeholder={t("name.guest")}
          value={name}
          onChange={setName}
          error={error}
          maxLength={MAX_NAME}
          autocomplete="nickname"
          autofocus
        />
        <Button type="submit" kind="primary">
          {t("name.continue")}
        </Button>
      </form>
    </Dialog>
  );
}
