<script lang="ts">
  import { flushSync } from 'svelte';
  import { t } from '../../../../lib/words';
  import { buttonOf, screen, TextInput } from '../../../../wimp';
  import { pairsChoices } from '../../store/choices';

  interface Props {
    name: string;
    editable?: boolean;
    onrename: (name: string) => void;
  }

  const { name, editable, onrename }: Props = $props();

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
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    flushSync(() => finish(event.key === 'Enter'));
    button?.focus();
  }
</script>

{#if typed !== undefined}
  <!-- A click elsewhere drops the edit, but putting a tablet's keyboard away should not. -->
  <div class="field">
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
  </div>
{:else if editable}
  <button
    bind:this={button}
    type="button"
    class="name"
    aria-label={t('{name}: edit name', { name })}
    data-help={t('Click SELECT to change this name.')}
    onclick={(event) => buttonOf(event) === 'select' && (typed = name)}
  >
    {name}
  </button>
{:else}
  <span class="name">{name}</span>
{/if}

<style>
  .name {
    max-width: 100%;
    overflow: hidden;
    text-align: inherit;
    text-overflow: ellipsis;
    white-space: pre;
    outline-color: currentcolor;
  }
  /* It is as tall as any other control, but takes the room of one line. */
  button,
  .field {
    flex: none;
    min-width: var(--gadget);
    height: var(--gadget);
    margin-block: calc((1lh - var(--gadget)) / 2);
  }
  .field {
    z-index: 1;
    display: grid;
    grid-template-columns: 100%;
    width: 100%;
    color: var(--text);
    font-weight: normal;
  }
</style>
