<script lang="ts">
  import { provideHost } from '../dialogues/host';
  import MenuPane from './MenuPane.svelte';
  import { openMenu } from './open-menu.svelte';

  const { onfault }: { onfault: (error: unknown, taskId?: string) => void } = $props();

  const opened = $derived(openMenu.current ? [openMenu.current] : []);

  provideHost({ close: () => openMenu.close() });
</script>

{#each opened as { menu, anchor, source } (anchor)}
  {const taskId = $derived(source.closest<HTMLElement>('[data-task]')?.dataset.task)}
  <div data-task={taskId}>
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
    z-index: 2000;
    pointer-events: none;
  }
</style>
