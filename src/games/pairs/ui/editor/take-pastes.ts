import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Takes rows that are pasted anywhere in an element's window. A field keeps a single line. */
export function takePastes(take: (text: string) => unknown): Attachment<HTMLElement> {
  // With no caret, browsers send the event to the page and not to what has the focus.
  return (element) =>
    on(document, 'paste', (event) => {
      const focused = document.activeElement;
      if (!element.closest('[role=dialog]')?.contains(focused)) return;
      const text = event.clipboardData?.getData('text/plain') ?? '';
      const isInField = focused?.matches('input[type=text], textarea');
      const isAddingToTyped = focused instanceof HTMLTextAreaElement && focused.value.trim() !== '';
      const isRows = /[\t\n\r]|,.*;.*,/.test(text.trim());
      if (isAddingToTyped || !text.trim() || (isInField && !isRows)) return;
      event.preventDefault();
      take(text);
    });
}
