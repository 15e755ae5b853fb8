import { tryParse } from '@/lib/trace/describe';
import { fieldsOf } from '@/lib/trace/meaning/words';
import type { EditStore } from '../ui/edit-store';
import type { Field } from './schema-fields';

/** What the user has entered in a schema's form. */
export interface FormDraft {
  /** By the name of each control. Those of fields that the schema has lost are kept too. */
  entered?: Record<string, string | boolean>;
  json?: string;
  wantsJson?: boolean;
}

export function readDraft(store: EditStore | undefined): FormDraft {
  const { edits, chosen = '' } = store?.getState() ?? {};
  return fieldsOf(tryParse(edits?.[chosen] ?? '{}'));
}

export function changeDraft(store: EditStore | undefined, change: FormDraft): void {
  const draft = readDraft(store);
  const entered = { ...draft.entered, ...change.entered };
  store?.type(store.getState().chosen ?? 'form', JSON.stringify({ ...draft, ...change, entered }));
}

/** A field that starts with what the user last entered in it. */
export function withDraft(field: Field, { entered }: FormDraft): Field {
  const value = entered?.[field.control];
  return value === undefined ? field : { ...field, input: { ...field.input, default: value } };
}
