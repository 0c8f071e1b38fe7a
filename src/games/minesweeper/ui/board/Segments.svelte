<!-- A seven-segment display of at least three places. -->
<script lang="ts">
  interface Props {
    /** Digits and minus signs. */
    text: string;
    role: 'img' | 'timer';
    label: string;
    help: string;
  }

  const { text, role, label, help }: Props = $props();

  const segments = Object.entries({
    a: 'M2.5 2h15l-4 4h-7z',
    b: 'M18 2.5V17l-1 .7-3-2.7V6.5z',
    c: 'M18 33.5V19l-1-.7-3 2.7v8.5z',
    d: 'M2.5 34h15l-4-4h-7z',
    e: 'M2 33.5V19l1-.7L6 21v8.5z',
    f: 'M2 2.5V17l1 .7L6 15V6.5z',
    g: 'M3.7 18 6 16h8l2.3 2-2.3 2H6z',
  });
  const digits = [
    'abcdef',
    'bc',
    'abdeg',
    'abcdg',
    'bcfg',
    'acdfg',
    'acdefg',
    'abc',
    'abcdefg',
    'abcdfg',
  ];
  const places = $derived([...text.padStart(3, '0')].map((sign) => digits[Number(sign)] ?? 'g'));
</script>

<div {role} aria-label={label} data-help={help}>
  <svg width={places.length * 20} height="36" aria-hidden="true">
    {#each places as lit, place (place)}
      <g transform="translate({place * 20})">
        {#each segments as [name, d] (name)}
          <path
            {d}
            fill={lit.includes(name) ? 'var(--mines-counter-lit)' : 'var(--mines-counter-unlit)'}
          />
        {/each}
      </g>
    {/each}
  </svg>
</div>

<style>
  div {
    border: 1px solid;
    border-color: var(--slab-in);
    background: var(--mines-counter-background);
  }

  svg {
    display: block;
  }
</style>
