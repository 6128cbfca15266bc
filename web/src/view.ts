import type { Fields } from "./link";
import type { Form } from "./ui/form";

export interface View {
  /** Its name in links, which never changes. */
  name: string;
  title: string;
  lead: string;
  /** The worked example that it opens on. */
  example: Fields;
  build(form: Form): Built;
}

export interface Built {
  inputs: HTMLElement;
  results: HTMLElement;
  /** What a link carries, if that is not all the fields. */
  shared?(): Fields;
}
