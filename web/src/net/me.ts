import { batch } from "@preact/signals";
import { stored } from "../ui/stored";
import { api } from "./api";
import { me } from "./who";
import type { Me, User } from "./wire";

export { me };

/** Stays true when the session is ended from elsewhere, until the person has been told. */
export const wasSignedIn = stored("signedIn", false, (value) => typeof value === "boolean");

let asked = 0;

/** Calls a route that answers with who this browser now is. A later call outranks it. */
export async function askMe(...request: Parameters<typeof api>): Promise<User | null> {
  const number = ++asked;
  const { user } = await api<Me>(...request);
  const isChange = Boolean(request[1]);
  // An answer that was on its way during a change is out of date.
  if (isChange) asked++;
  batch(() => {
    if (!isChange && number !== asked) return;
    me.value = user;
    if (user || isChange) wasSignedIn.value = Boolean(user?.has_account);
  });
  return user;
}

export function loadMe(): Promise<User | null> {
  return askMe("/me");
}

export async function saveName(name: string): Promise<void> {
  await askMe("/me", "PUT", { name });
}
