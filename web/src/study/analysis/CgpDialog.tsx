import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { faultText } from "../../formats/faults";
import type { ListedPosition } from "../../net/wire";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/copy";
import { Dialog } from "../../ui/Dialog";
import { TextField } from "../../ui/fields";
import { t } from "./text";
import { listPlays } from "./useListing";

interface CgpDialogProps {
  cgp: string;
  words: string;
  onLoad: (loaded: ListedPosition) => void;
  onClose: () => void;
}

export function CgpDialog({ cgp, words, onLoad, onClose }: CgpDialogProps) {
  const [text, setText] = useState(cgp);
  const [error, setError] = useState<string>();
  // Only the latest press counts, and none once the dialog is closed.
  const presses = useRef(0);
  useLayoutEffect(() => () => void presses.current++, []);
  const load = () => {
    const press = ++presses.current;
    listPlays({ cgp: text, words }).then(
      (loaded) => {
        if (press !== presses.current) return;
        onLoad(loaded);
        onClose();
      },
      (refusal) => setError(faultText(refusal)),
    );
  };
  const actions = (
    <>
      <Button icon="copy" onClick={() => copyText(text)}>
        {t("cgp.copy")}
      </Button>
      <Button kind="primary" onClick={load}>
        {t("cgp.load")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("cgp.title")} actions={actions} onClose={onClose}>
      <div onFocusIn={({ target }) => (target as HTMLTextAreaElement).select()}>
        <TextField
          label={t("cgp.label")}
          hint={t("cgp.hint")}
          error={error}
          rows={5}
          maxLength={2000}
          value={text}
          onChange={setText}
          autofocus
        />
      </div>
    </Dialog>
  );
}
