import { useState, type FormEvent, type ReactNode } from 'react';
import { isObject, type JsonObject } from '@/lib/protocol/jsonrpc/message';
import { tryParse } from '@/lib/trace/describe';
import { SchemaInput } from '../ui/schema-input';
import { useFormDraft, withDraft } from './form-draft';
import { fieldsFor, valuesIn, type Field } from './schema-fields';
import { SendButton } from './send-button';

interface SchemaFormProps {
  /** A JSON Schema of an object, from any server. */
  schema: JsonObject;
  /** The text of the main button. */
  action: string;
  onSend(values: JsonObject): void;
  /** With a name, what is entered outlasts the form and a reload. Such a form is for the browser only. */
  draftName?: string;
  /** More buttons. */
  children?: ReactNode;
}

function FieldRow({
  field: { name, control, description, required, input, json },
}: {
  field: Field;
}): ReactNode {
  const notes = [!required && 'Optional.', json && !input.enum && 'Write JSON.', description].filter(Boolean);
  return (
    <div className="grid grid-cols-[minmax(0,2fr)_minmax(0,5fr)] items-center gap-x-2 gap-y-0.5">
      <label className="col-span-2 grid grid-cols-subgrid items-center">
        <span className="font-mono text-xs [overflow-wrap:anywhere]">{name}</span>
        <SchemaInput name={control} field={input} required={required} />
      </label>
      {notes.length > 0 && (
        <p className="col-start-2 text-xs [overflow-wrap:anywhere] text-quiet">{notes.join(' ')}</p>
      )}
    </div>
  );
}

/** A form made from a JSON Schema. As JSON, the user can also send what the schema forbids. */
export function SchemaForm({ schema, action, onSend, draftName, children }: SchemaFormProps): ReactNode {
  const fields = fieldsFor(schema);
  const [kept, changeDraft] = useFormDraft(draftName);
  const [wantsJson, setWantsJson] = useState(kept.wantsJson ?? false);
  const [json, setJson] = useState({ text: kept.json ?? '{}', typed: kept.json !== undefined });
  const [problem, setProblem] = useState<string>();
  const asJson = wantsJson || !fields;

  /** Shows what `work` throws. */
  function attempt(work: () => void): void {
    setProblem(undefined);
    try {
      work();
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  function send(form: FormData): void {
    const values = asJson ? tryParse(json.text) : valuesIn(form, fields);
    if (!isObject(values)) throw new Error('Write a JSON object, such as {"name": "value"}.');
    onSend(values);
  }

  function switchMode(form: HTMLFormElement | null): void {
    if (form && !asJson && !json.typed)
      setJson({ text: JSON.stringify(valuesIn(new FormData(form), fields), null, 2), typed: false });
    setWantsJson(!wantsJson);
    if (json.typed) changeDraft({ wantsJson: !wantsJson });
  }

  function keep({ target }: FormEvent): void {
    const { name, type, value, checked } = target as HTMLInputElement;
    if (type === 'textarea') changeDraft({ json: value, wantsJson });
    else changeDraft({ entered: { [name]: type === 'checkbox' ? checked : value } });
  }

  // Before the page's scripts arrive, this method keeps the form from loading the page again.
  return (
    <form method="dialog" onChange={keep} className="flex flex-col gap-2">
      <fieldset hidden={asJson} disabled={asJson} className="min-w-0 space-y-2 empty:hidden">
        {fields?.map((field) => (
          <FieldRow key={field.name} field={withDraft(field, kept)} />
        ))}
      </fieldset>
      {asJson && (
        <textarea
          aria-label="Values as JSON"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          value={json.text}
          onChange={({ target }) => setJson({ text: target.value, typed: true })}
          className="field wire h-24 bg-paper py-1.5"
        />
      )}
      {problem && (
        <p role="alert" className="text-xs text-fault">
          {problem}
        </p>
      )}
      <div className="flex flex-wrap items-center gap-2">
        <SendButton onSend={(form) => attempt(() => send(form))}>{action}</SendButton>
        {children}
        {Boolean(fields?.length) && (
          <button
            type="button"
            className="link ml-auto min-h-6 text-xs text-quiet"
            onClick={({ currentTarget }) => attempt(() => switchMode(currentTarget.form))}
          >
            {asJson ? 'Use the form' : 'Edit as JSON'}
          </button>
        )}
      </div>
    </form>
  );
}
