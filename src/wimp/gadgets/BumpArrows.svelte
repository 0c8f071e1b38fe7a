<script lang="ts">
  import { onHold } from '../input/press';
  import Glyph from '../windows/Glyph.svelte';
  import { helpFor } from './gadget';
  import { passOn } from './pass-on.svelte';

  interface Props {
    label: string;
    shaded?: string;
    onbump: (steps: number) => void;
  }

  const { label, shaded, onbump }: Props = $props();

  const arrows = [
    { glyph: 'down', steps: -1, verb: 'Decrease', opposite: 'increase' },
    { glyph: 'up', steps: 1, verb: 'Increase', opposite: 'decrease' },
  ] as const;
</script>

<div>
  {#each arrows as { glyph, steps, verb, opposite } (glyph)}
    <button
      type="button"
      tabindex="-1"
      aria-label="{verb} {label}"
      {@attach passOn(
        helpFor({
          help: `Click SELECT to ${verb.toLowerCase()} "${label}", or ADJUST to ${opposite} it. Hold the button down to repeat.`,
          shaded,
        }),
      )}
      onmousedown={(event) => event.preventDefault()}
      {@attach onHold((sense) => onbump(sense * steps))}
    >
      <Glyph name={glyph} />
    </button>
  {/each}
</div>

<style>
  div {
    --glyph: 22px;
    --glyph-line: 1.4;
    --glyph-face: var(--grey-1);
    --glyph-dark: var(--lit);
    --glyph-light: var(--grey-4);
    display: flex;
  }
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 16px;
    height: var(--gadget);
  }
  button:global([data-pressed]) {
    --glyph-dark: var(--grey-4);
    --glyph-light: var(--lit);
  }
  button:global([aria-disabled]) {
    opacity: 0.4;
  }
  @media (pointer: coarse) {
    button {
      width: var(--gadget);
      border: 2px solid;
      border-color: var(--slab-out);
      background: var(--grey-1);
    }
  }
</style>
