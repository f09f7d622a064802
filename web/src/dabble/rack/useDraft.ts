export type { SaveRows } from "./rackState";
