import type { ComponentProps, ReactNode } from 'react';
import type { JsonObject } from '@/lib/protocol/jsonrpc/message';

/** What was entered in a `SchemaInput`, as the type that its field asks for. */
export function valueOf(field: JsonObject, entered: FormDataEntryValue | null): unknown {
  if (field.type === 'boolean') return entered !== null;
  if (entered === null || entered === '') return undefined;
  return field.type === 'string' ? entered : Number(entered);
}

export interface SchemaInputProps {
  name: string;
  field: JsonObject;
  required: boolean;
  disabled?: boolean;
  /** Lets the caller hold the text of a string or a number. */
  text?: Pick<ComponentProps<'input'>, 'id' | 'value' | 'onChange'>;
}

/** The control for a string, number, boolean or enum of a JSON Schema. Read it through its form. */
export function SchemaInput({ name, field, required, disabled, text }: SchemaInputProps): ReactNode {
  if (field.type === 'boolean')
    return (
      <input
        autoComplete="off"
        type="checkbox"
        name={name}
        disabled={disabled}
        defaultChecked={field.default === true}
        className="size-4 accent-ink"
      />
    );
  const common = {
    name,
    required,
    disabled,
    defaultValue: field.default as string | undefined,
    className: 'field grow bg-paper text-ui',
  };
  if (Array.isArray(field.enum))
    return (
      <select autoComplete="off" {...common}>
        {field.enum.map((option: string) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    );
  const { type, minimum, maximum, maxLength } = field as {
    type: string;
    minimum?: number;
    maximum?: number;
    maxLength?: number;
  };
  return (
    <input
      autoComplete="off"
      {...common}
      {...(text && { ...text, defaultValue: undefined })}
      type={type === 'string' ? 'text' : 'number'}
      step={type === 'number' ? 'any' : undefined}
      min={minimum}
      max={maximum}
      maxLength={maxLength}
    />
  );
}
