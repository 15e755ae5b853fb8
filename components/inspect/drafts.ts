import { EditStore } from '../ui/edit-store';

const stores = new Map<string, EditStore>();

/** Where a form keeps what was typed in it. That outlasts the form, a restart of the server and a reload of the page. */
export function draftOf(form: string): EditStore {
  const store =
    stores.get(form) ??
    new EditStore(
      () => `inspect ${form}`,
      () => sessionStorage,
    );
  stores.set(form, store);
  return store;
}
