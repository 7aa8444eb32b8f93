import { format } from '../../../client/platform/translation.js';

/** Looks texts up in one area's catalogue. */
export async function wordsIn(language, area) {
  const { default: messages } = await import(`../../../client/content/locales/${area}/${language}.ts`);
  return (key, values) => format(language, messages[key], values);
}
