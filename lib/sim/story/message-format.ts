import { IntlMessageFormat } from 'intl-messageformat';
import { formatBytes, formatMs } from '../../trace/units';

/** A caption can write `{wait, number, ms}` and `{size, number, bytes}`, beside ICU's own styles. */
export const UNITS = { ms: formatMs, bytes: formatBytes };

const OPTIONS: ConstructorParameters<typeof IntlMessageFormat>[3] = {
  ignoreTag: true,
  formatters: {
    getNumberFormat: (locales, options) => {
      const format = UNITS[options?.unit as keyof typeof UNITS];
      return options?.unit && options.unit in UNITS
        ? ({ format } as Intl.NumberFormat)
        : new Intl.NumberFormat(locales, options as Intl.NumberFormatOptions);
    },
    getDateTimeFormat: (...args) => new Intl.DateTimeFormat(...args),
    getPluralRules: (...args) => new Intl.PluralRules(...args),
  },
};
const FORMATS = { number: Object.fromEntries(Object.keys(UNITS).map((unit) => [unit, { unit }])) };

/** Throws if `message` is not valid ICU. */
export function formatMessage(message: string, values: Record<string, string | number>): string {
  return String(new IntlMessageFormat(message, 'en', FORMATS, OPTIONS).format(values));
}
