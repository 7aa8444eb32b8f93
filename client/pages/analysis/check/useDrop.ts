import { useEffect, useRef, useState } from 'preact/hooks';

/** Takes a file or text that is dropped anywhere on the page, and says whether one is being dragged over it. */
export function useDrop(onDrop: (record: Blob | string) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const latest = useRef(onDrop);
  latest.current = onDrop;

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // Text that is moved within the page is an edit, not an import.
    let ours = false;
    const over = (event: DragEvent) => {
      if (ours) return;
      event.preventDefault();
      setDragging(true);
    };
    const drop = (event: DragEvent) => {
      if (ours) return;
      event.preventDefault();
      setDragging(false);
      const files = [...(event.dataTransfer?.files ?? [])];
      const [file] = files;
      if (files.length > 1) latest.current(new Blob(files.flatMap((one) => [one, '\n\n'])));
      else latest.current(file ?? event.dataTransfer?.getData('text/plain') ?? '');
    };
    addEventListener('dragstart', () => (ours = true), { signal });
    addEventListener('dragend', () => (ours = false), { signal });
    addEventListener('dragover', over, { signal });
    addEventListener('dragleave', (event) => event.relatedTarget ?? setDragging(false), { signal });
    addEventListener('drop', drop, { signal });
    return () => listening.abort();
  }, []);

  return dragging;
}
