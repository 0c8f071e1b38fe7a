<script lang="ts">
  import { untrack } from 'svelte';
  import { useHost } from '../dialogues/host';
  import TextInput from '../gadgets/TextInput.svelte';
  import { isPlainKey } from '../input/keys';
  import type { WritableItem } from './menu';

  const { label, item }: { label: string; item: WritableItem } = $props();
  const host = useHost();

  let text = $state(untrack(() => item.value ?? ''));
  let problem: string | undefined = $state();

  function keyPressed(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !isPlainKey(event)) return;
    event.preventDefault();
    // The Return that opened the item may still be held down.
    if (event.repeat) return;
    const { action, problemWith } = item;
    problem = problemWith?.(text);
    if (problem) return;
    host?.close();
    action(text);
  }
</script>

<div>
  <TextInput
    {label}
    help={item.help}
    {problem}
    width={180}
    maxlength={item.maxLength}
    enterkeyhint="done"
    data-autofocus
    bind:value={text}
    oninput={() => (problem = undefined)}
    onkeydown={keyPressed}
  />
  {#if problem}<p role="alert">{problem}</p>{/if}
</div>

<style>
  div {
    display: grid;
    background: var(--menu-background);
  }
  div > :global(input[type='text']) {
    min-width: 100%;
    height: var(--small-gadget);
    border: none;
    padding: 0 15px;
    outline-offset: -2px;
    text-align: left;
  }
  p {
    contain: inline-size;
    margin: 0;
    border-left: 4px solid var(--error);
    padding: 2px 11px;
    overflow-wrap: anywhere;
  }
</style>
