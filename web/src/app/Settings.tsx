import { useState } from "preact/hooks";
import { LANGUAGE_NAMES, languageChoice } from "../i18n/language";
import { me, saveName } from "../net/me";
import { errorText } from "../net/problem";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choice, TextField, Toggle } from "../ui/fields";
import { playSound, soundOn } from "../ui/sound";
import { toast } from "../ui/toast";
import { MAX_NAME } from "./name";
import { t } from "./text";
import { theme } from "./theme";

export function Settings({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t("settings.title")} onClose={onClose}>
      {me.value && <Rename current={me.value.name} />}
      <Choice
        label={t("settings.theme")}
        value={theme.value}
        options={(["auto", "light", "dark"] as const).map((value) => ({
          value,
          label: t(`settings.${value}`),
        }))}
        onChange={(value) => {
          theme.value = value;
        }}
      />
      <Choice<typeof languageChoice.value>
        label={t("settings.language")}
        value={languageChoice.value}
        options={[{ value: "auto", label: t("settings.auto") }, ...LANGUAGE_NAMES]}
        onChange={(value) => {
          languageChoice.value = value;
        }}
      />
      <Toggle
        label={t("settings.sound")}
        hint={t("settings.soundHint")}
        value={soundOn.value}
        onChange={(value) => {
          soundOn.value = value;
          playSound("good");
        }}
      />
    </Dialog>
  );
}

function Rename({ current }: { current: string }) {
  const [name, setName] = useState(current);
  const [error, setError] = useState<string>();
  const save = (event: Event) => {
    event.preventDefault();
    setError(undefined);
    saveName(name).then(
      () => toast(t("name.saved"), "good"),
      (refusal) => setError(errorText(refusal)),
    );
  };
  return (
    <form class="rename" onSubmit={save}>
      <TextField
        label={t("name.label")}
        value={name}
        onChange={setName}
        error={error}
        maxLength={MAX_NAME}
        autocomplete="nickname"
      />
      <Button type="submit" disabled={name === current}>
        {t("name.save")}
      </Button>
    </form>
  );
}
