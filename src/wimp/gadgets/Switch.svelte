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
    background: var(--grey-1) center / 75% 75% no-repeat;
    outline-offset: 0;
  }
  input:checked {
    border-color: var(--slab-in);
    background-image: url('../art/tick.svg');
  }
  input[type='radio'] {
    border-radius: 50%;
    border-color: var(--white) var(--grey-5) var(--grey-5) var(--white);
  }
  input[type='radio']:checked {
    border-color: var(--grey-5) var(--white) var(--white) var(--grey-5);
    background-image: radial-gradient(closest-side, var(--black) 80%, transparent 90%);
  }
  input[aria-disabled] {
    opacity: 0.5;
  }
</style>
