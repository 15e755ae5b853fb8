import { useContext } from 'react';
import { tryParse } from '@/lib/trace/describe';
import { fieldsOf } from '@/lib/trace/meaning/words';
import { Drafts } from '../ui/drafts';
import type { Field } from './schema-fields';

const KEY_PREFIX = 'wirewalk.form.v1';

/** What the user has entered in a schema's form. */
export interface FormDraft {
  /** By the name of each control. Those of fields that the schema has lost are kept too. */
  entered?: Record<string, string | boolean>;
  json?: string;
  wantsJson?: boolean;
}

/** What was entered in the form of this name, and a way to add to it. A form with no name keeps nothing. */
export function useFormDraft(name: string | undefined): [FormDraft, (change: FormDraft) => void] {
  const drafts = useContext(Drafts);
  if (name === undefined) return [{}, () => {}];
  const key = `${KEY_PREFIX} ${name}`;
  const read = (): FormDraft => fieldsOf(tryParse(drafts.get(key) ?? '{}'));
  function change({ entered, ...rest }: FormDraft): void {
    const draft = read();
    drafts.set(key, JSON.stringify({ ...draft, ...rest, entered: { ...draft.entered, ...entered } }));
  }
  return [read(), change];
}

/** A field that starts with what the user last entered in it. */
export function withDraft(field: Field, { entered }: FormDraft): Field {
  const value = entered?.[field.control];
  return value === undefined ? field : { ...field, input: { ...field.input, default: value } };
}
