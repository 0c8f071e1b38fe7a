<script lang="ts">
  import { t } from '../../lib/words';
  import { onHold } from '../input/press';
  import Glyph from '../windows/Glyph.svelte';
  import { helpFor } from './gadget';

  interface Props {
    label: string;
    shaded?: string;
    onbump: (steps: number) => void;
  }

  const { label, shaded, onbump }: Props = $props();

  const arrows = $derived([
    {
      glyph: 'down',
      steps: -1,
      name: t('Decrease {label}', { label }),
      help: t(
        'Click SELECT to decrease "{label}", or ADJUST to increase it. Hold the button down to repeat.',
        { label },
      ),
    },
    {
      glyph: 'up',
      steps: 1,
      name: t('Increase {label}', { label }),
      help: t(
        'Click SELECT to increase "{label}", or ADJUST to decrease it. Hold the button down to repeat.',
        { label },
      ),
    },
  ] as const);
</script>

<div>
  {#each arrows as { glyph, steps, name, help } (glyph)}
    <button
      type="button"
      tabindex="-1"
      aria-label={name}
      {...helpFor({ help, shaded })}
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
    --glyph-face: var(--arrow-face);
    --glyph-dark: var(--lit);
    --glyph-light: var(--edge-shadow);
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
    --glyph-dark: var(--edge-shadow);
    --glyph-light: var(--lit);
  }
  button[aria-disabled] {
    opacity: 0.4;
  }
  @media (pointer: coarse) {
    button {
      width: var(--gadget);
      border: 2px solid;
      border-color: var(--slab-out);
      background: var(--button-face);
    }
  }
</style>
