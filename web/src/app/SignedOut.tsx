import { useLocation } from "preact-iso/router";
import { me, wasSignedIn } from "../net/me";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { signInPath } from "./signInPath";
import { t } from "./text";

/** Tells a browser that its session was ended from elsewhere, on this visit or since the last. */
export function SignedOut() {
  const { url, route } = useLocation();
  if (me.value !== null || !wasSignedIn.value) return null;
  const close = () => {
    wasSignedIn.value = false;
  };
  const signIn = () => {
    close();
    route(signInPath(url));
  };
  const actions = (
    <>
      <Button onClick={close}>{t("signedOut.later")}</Button>
      <Button autofocus kind="primary" onClick={signIn}>
        {t("nav.signIn")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("signedOut.title")} actions={actions} onClose={close}>
      <p>{t("signedOut.text")}</p>
    </Dialog>
  );
}
