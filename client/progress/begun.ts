import { readSaved } from '../platform/saved.js';
import { storedFlag } from '../platform/storage.js';
import { perServer } from '../platform/urls.js';

/** Release 026635b kept only the names of the lessons that were done, under this name. */
export const OLD_LESSONS = 'lessons-done';

/** Whether this browser holds any progress. Until it does, the home page loads nothing more of this folder. */
export const progressBegun = storedFlag(perServer('progress-begun'), readSaved(OLD_LESSONS) !== null);
