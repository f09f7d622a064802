/** The sign-in page, which then leads back to `here`. */
export function signInPath(here: string): string {
  return here.startsWith("/account") ? here : `/account?back=${encodeURIComponent(here)}`;
}

/** Where to go after signing in. A link cannot make that another site. */
export function pathBack(back: string | undefined): string {
  return back && /^\/\w/.test(back) ? back : "/";
}
