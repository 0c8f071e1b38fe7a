<script lang="ts">
  import { provideHost } from '../dialogues/host';
  import { LAYERS } from '../layers';
  import MenuPane from './MenuPane.svelte';
  import { openMenu } from './open-menu.svelte';

  const { onfault }: { onfault: (error: unknown, taskId?: string) => void } = $props();

  const opened = $derived(openMenu.current ? [openMenu.current] : []);

  provideHost({ close: () => openMenu.close() });

  let widthBefore = innerWidth;

  function resized(): void {
    // An on-screen keyboard takes height from the page, and must not take away the field.
    const forKeyboard =
      innerWidth === widthBefore && document.activeElement?.matches('[data-menu] input');
    widthBefore = innerWidth;
    if (!forKeyboard) openMenu.close();
  }
</script>

<svelte:window onresize={resized} />

{#each opened as { menu, anchor, source } (anchor)}
  {const taskId = $derived(source.closest<HTMLElement>('[data-task]')?.dataset.task)}
  <div data-task={taskId} style:z-index={LAYERS.menus}>
    <svelte:boundary
      onerror={(error) =>
        queueMicrotask(() => {
          openMenu.close();
          onfault(error, taskId);
        })}
    >
      <MenuPane menu={menu()} {anchor} />
    </svelte:boundary>
  </div>
{/each}

<style>
  div {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  :global([data-pictured-text])::before {
    content: attr(data-pictured-text);
  }
</style>
