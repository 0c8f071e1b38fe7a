import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import { droppedFiles, type GivenFile } from '../../../../platform/files';

/** Takes files dropped on an element, which would otherwise be added as a set of their own. */
export function takeDrops(take: (files: GivenFile[]) => Promise<void>): Attachment<HTMLElement> {
  return (element) =>
    on(element, 'drop', (event) => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      void droppedFiles(event.dataTransfer).then(take);
    });
}
