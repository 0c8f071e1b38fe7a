<script lang="ts">
  import { announcement } from './announcer.svelte';
  import IconBar from './iconbar/IconBar.svelte';
  import MenuLayer from './menus/MenuLayer.svelte';
  import { screen } from './screen.svelte';
  import type { Tasks } from './tasks';
  import { stack } from './windows/stack.svelte';
  import Window from './windows/Window.svelte';

  const { tasks }: { tasks: Tasks } = $props();

  function focusArrived({ target }: FocusEvent): void {
    if (!(target as Element).closest('[role$=dialog], [data-menu]')) stack.noteFocus(undefined);
  }

  /** A press on the backdrop or the bar leaves the input focus where it is. */
  function keepFocus(event: MouseEvent): void {
    if (!(event.target as Element).closest('[role$=dialog], [data-menu]')) event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (they only watch the focus) -->
<main
  style:zoom={screen.scale}
  data-help="This is the backdrop. Click a game on the icon bar to play it."
  bind:clientWidth={screen.width}
  bind:clientHeight={screen.height}
  onfocusin={focusArrived}
  onmousedown={keepFocus}
>
  <h1 class="spoken-only">Diversions</h1>
  <IconBar tasks={tasks.games} />
  {#each stack.windows as window (window)}
    <Window {window} onfault={(error) => tasks.withId(window.owner.id).reportFault(error)} />
  {/each}
  <MenuLayer onfault={(error, taskId) => tasks.withId(taskId).reportFault(error)} />
  <div class="spoken-only" aria-live="polite">
    {#key announcement.latest}<span>{announcement.latest.text}</span>{/key}
  </div>
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    overflow: clip;
    background: url('art/stone.png') #666;
  }
</style>
