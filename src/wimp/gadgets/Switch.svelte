<script lang="ts">
  import { onAction } from '../input/press';
  import { helpFor, type Explained } from './gadget';

  interface Props extends Explained {
    type: 'checkbox' | 'radio';
    label: string;
    caption?: string;
    name?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  const { type, label, caption = label, name, help, shaded, checked, onchange }: Props = $props();

  let input: HTMLInputElement;
</script>

<label
  data-help={helpFor({ help, shaded })['data-help']}
  aria-disabled={shaded ? true : undefined}
  {@attach onAction((button) => button === 'adjust' && input.click())}
>
  <input
    bind:this={input}
    {type}
    {name}
    {checked}
    aria-label={label}
    {...helpFor({ help, shaded })}
    onclick={(click) => shaded && click.preventDefault()}
    onchange={() => onchange(input.checked)}
  />
  <span>{caption}</span>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--gap);
    width: fit-content;
    min-height: var(--small-gadget);
  }
  input {
    appearance: none;
    flex: none;
    width: var(--small-gadget);
    height: var(--small-gadget);
    border: 2px solid;
    border-color: var(--slab-out);
    background: var(--button-face) center / 75% 75% no-repeat;
    outline-offset: 0;
  }
  input[type='checkbox']:checked {
    border-color: var(--slab-in);
  }
  input[type='checkbox']:checked::before {
    content: '';
    display: block;
    height: 100%;
    background: var(--text);
    mask: url('../art/tick.svg') center / 75% 75% no-repeat;
  }
  input[type='radio'] {
    --dot: transparent;
    border: none;
    border-radius: 50%;
    /* A disc of 18 in 22, with a rim that shades round from the light. */
    background:
      radial-gradient(closest-side, var(--dot) 43%, transparent 49%),
      radial-gradient(
        closest-side,
        var(--button-face) 64%,
        transparent 71% 80%,
        var(--button-face) 87%
      ),
      linear-gradient(
        var(--towards, 135deg),
        var(--lit) 30%,
        var(--edge-soft-shadow) 50%,
        var(--edge-darkest) 75%
      );
  }
  input[type='radio']:checked {
    --dot: var(--text);
    --towards: 315deg;
  }
  input[aria-disabled] {
    opacity: 0.5;
  }
</style>
