<script lang="ts">
  import { flushSync } from 'svelte';
  import { t } from '../../../../lib/words';
  import { buttonOf, screen, TextInput } from '../../../../wimp';
  import { pairsChoices } from '../../store/choices';
  import FittedText from './FittedText.svelte';

  interface Props {
    name: string;
    /** Of the largest type, and of the room for the name, in pixels. */
    size: number;
    height: number;
    editable?: boolean;
    onrename: (name: string) => void;
  }

  const { name, size, height, editable, onrename }: Props = $props();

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
  <div class="field" style:--room="{height}px">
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
    style:--room="{height}px"
    aria-label={t('{name}: edit name', { name })}
    data-help={t('Click SELECT to change this name.')}
    onclick={(event) => buttonOf(event) === 'select' && (typed = name)}
  >
    <FittedText text={name} {size} />
  </button>
{:else}
  <div style:height="{height}px"><FittedText text={name} {size} /></div>
{/if}

<style>
  /* It is as tall as any other control, but takes only the name's room. */
  button,
  .field {
    --overhang: max(0px, (var(--gadget) - var(--room)) / 2);
    display: grid;
    grid-template: 100% / 100%;
    width: 100%;
    height: max(var(--gadget), var(--room));
    margin-block: calc(-1 * var(--overhang));
  }
  button {
    padding-block: var(--overhang);
    text-align: inherit;
    outline-color: currentcolor;
  }
  .field {
    position: relative;
    z-index: 1;
    align-items: center;
    color: var(--text);
    font-weight: normal;
  }
</style>
