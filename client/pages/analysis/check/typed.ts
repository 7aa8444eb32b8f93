/** The text of the record's box, kept in the browser. */
import { requestPersistentStorage } from '../../../platform/persistence.js';
import { stored, storedInTab } from '../../../platform/storage.js';

const isText = (value: unknown) => typeof value === 'string';

/** What was last typed in any tab. It outlasts the tab, and a file or a paste that takes its place in the box. */
export const lastTyped = stored('record-typed', '', isText);

export const boxText = storedInTab('record-box', lastTyped.peek(), isText);

/** The number of the game whose verdict is shown, or 0 if the text has not been checked. */
export const checkedGame = storedInTab('record-checked', 0, Number.isInteger);

export function setTyped(text: string): void {
  boxText.value = lastTyped.value = text;
  requestPersistentStorage();
}
