<script lang="ts">
  interface Props {
    /** What is spoken. It includes the label. */
    name: string;
    label: string;
    help: string;
    picture: string;
    taskId: string;
    onopen: () => void;
  }

  const { name, label, help, picture, taskId, onopen }: Props = $props();
</script>

<button type="button" aria-label={name} data-help={help} data-task={taskId} onclick={onopen}>
  <img src={picture} alt="" draggable="false" />
  <span>{label}</span>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(min-content, auto);
    justify-items: center;
    align-content: start;
    min-width: 44px;
  }
  img {
    width: var(--pin);
    height: var(--pin);
    transition: scale 0.12s;
  }
  span {
    max-width: var(--label-width, none);
    border: 1px solid var(--outline);
    padding: 0.25em var(--label-margin, 0.6em);
    overflow: hidden;
    background: var(--pin-label);
    box-shadow: 0 2px var(--drop-shadow);
    line-height: 1.2;
    text-overflow: ellipsis;
  }
  @media (hover: hover) {
    button:hover img {
      scale: 1.04;
    }
    button:hover span {
      background: var(--chosen);
    }
  }
  /* A ring round the whole pin would be lost against the sky. */
  button:focus-visible {
    outline: none;
  }
  button:focus-visible span {
    outline: var(--focus-ring);
    outline-color: var(--chosen-ring);
    outline-offset: 1px;
  }
</style>
