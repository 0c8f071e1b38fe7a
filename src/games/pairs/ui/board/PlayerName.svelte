<script lang="ts">
  import { flushSync } from 'svelte';
  import { t } from '../../../../lib/words';
  import { buttonOf, screen, TextInput } from '../../../../wimp';
  import { pairsChoices } from '../../store/choices';

  interface Props {
    name: string;
    editable?: boolean;
    toPlay: boolean;
    onrename: (name: string) => void;
  }

  const { name, editable, toPlay, onrename }: Props = $props();

  /** Undefined unless the name is being edited. */
  let typed: string | undefined = $state();
  let button: HTMLElement | undefined = $state();

  function takeCaret(field: HTMLInputElement): void {
    field.focus();
    field.select();
  }

  function finish(keep: boolean): void {
    const wanted = typed?.trim();
    typed = undefined;
    if (keep && wanted) onrename(wanted);
  }

  function keyPressed(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    flushSync(() => finish(event.key === 'Enter'));
    button?.focus();
  }
</script>

{#if typed !== undefined}
  <!-- A click elsewhere drops the edit, but putting a tablet's keyboard away should not. -->
  <TextInput
    label={t('Name')}
    help={t('Type a new name. Return keeps it, and Escape cancels.')}
    maxlength={pairsChoices.firstName.maxLength}
    enterkeyhint="done"
    onkeydown={keyPressed}
    onblur={() => finish(screen.coarse)}
    bind:value={typed}
    {@attach takeCaret}
  />
{:else if editable}
  <button
    bind:this={button}
    type="button"
    class={['name', { toPlay }]}
    aria-label={t('{name}: edit name', { name })}
    data-help={t('Click SELECT to change this name.')}
    onclick={(event) => buttonOf(event) === 'select' && (typed = name)}
  >
    {name}
  </button>
{:else}
  <span class={['name', { toPlay }]}>{name}</span>
{/if}

<style>
  .name {
    min-width: var(--gadget);
    border: 1px solid transparent;
    padding: 0 4px;
    overflow: hidden;
    line-height: calc(var(--gadget) - 2px);
    text-overflow: ellipsis;
    white-space: pre;
  }
  .toPlay {
    border-color: var(--outline);
    background: var(--pairs-highlight);
  }
</style>
