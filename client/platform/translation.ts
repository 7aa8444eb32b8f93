/** Catalogues as plain data, and their formatting. Nothing here needs a browser. */

import { LANGUAGES, type Language } from '../../shared/protocol/constants.js';

export { LANGUAGES, type Language };

export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  es: 'Español',
  en: 'English',
  fr: 'Français',
  de: 'Deutsch',
};

/** Text with `{placeholders}`, or its forms for the placeholder `count`. */
export type Message = string | { readonly one: string; readonly other: string };
export type Messages = Readonly<Record<string, Message>>;

/** What another language must supply for an English catalogue. */
export type Translation<English> = {
  readonly [Key in keyof English]: English[Key] extends string ? string : Exclude<Message, string>;
};

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : Text extends { other: infer Other }
    ? 'count' | Placeholders<Other>
    : never;

type Values = Readonly<Record<string, string | number>>;
type Arguments<Names extends string> = [Names] extends [never] ? [values?: Values] : [Record<Names, string | number>];

/** Looks up a message. With an `as const` catalogue, the compiler asks for its placeholders. */
export type Translate<English> = <Key extends keyof English & string>(
  key: Key,
  ...values: Arguments<Placeholders<English[Key]>>
) => string;

export function format(language: Language, message: Message, values: Values = {}): string {
  const text =
    typeof message === 'string'
      ? message
      : message[new Intl.PluralRules(language).select(Number(values.count)) === 'one' ? 'one' : 'other'];
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

/** The first of a browser's languages that we speak, or English. */
export function negotiate(wanted: readonly string[]): Language {
  const spoken = wanted.map((tag) => LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]));
  return spoken.find(Boolean) ?? 'en';
}
