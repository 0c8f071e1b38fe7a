<script lang="ts">
  import { LAYERS } from '../layers';
  import { screen } from '../screen.svelte';
  import type { Task } from '../task';
  import { barMenu } from './bar-menu';
  import BarIcon from './BarIcon.svelte';

  const { tasks }: { tasks: Task[] } = $props();
</script>

<div
  class="icon-bar"
  role="toolbar"
  aria-label="Icon bar"
  data-icon-bar
  data-help="This is the icon bar. Each game that is running has an icon here."
  style:--layer={LAYERS.iconBar}
  style:--raised-layer={LAYERS.raisedIconBar}
  style:height="{screen.barHeight}px"
>
  <div class="spacer"></div>
  {#each tasks as task (task)}
    {const { id, name, icon } = task.application}
    <BarIcon
      {name}
      {icon}
      taskId={id}
      help="This is {name}. Click SELECT to play, or MENU for its menu."
      menu={() => barMenu(task)}
      onopen={() => task.use((program) => program.open())}
    />
  {/each}
</div>

<style>
  .icon-bar {
    position: absolute;
    inset: auto 0 0;
    z-index: var(--layer);
    display: flex;
    border-top: 1px solid;
    padding: 0 6px;
    overflow-x: auto;
    scrollbar-width: none;
    background: var(--marble);
  }
  /* Windows may cover the bar, but not while the keyboard is on it. */
  :global(:root:not([data-pointing])) .icon-bar:focus-within {
    z-index: var(--raised-layer);
  }
  .spacer {
    flex: 1;
  }
</style>
