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
    a: 'M3 2h14l-4 4H7z',
    b: 'M18 3v13l-1 1-3-3V7z',
    c: 'M18 33V20l-1-1-3 3v7z',
    d: 'M3 34h14l-4-4H7z',
    e: 'M2 33V20l1-1 3 3v7z',
    f: 'M2 3v13l1 1 3-3V7z',
    g: 'M4 18l2-2h8l2 2-2 2H6z',
  });
  const digits = 'abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg'.split(' ');
  const places = $derived([...text.padStart(3, '0')].map((sign) => digits[Number(sign)] ?? 'g'));
</script>

<div {role} aria-label={label} data-help={help}>
  <svg width={places.length * 20} height="36" aria-hidden="true">
    {#each places as lit, place (place)}
      <g transform="translate({place * 20})">
        {#each segments as [name, d] (name)}
          <path {d} fill={lit.includes(name) ? '#ff1a10' : '#380000'} />
        {/each}
      </g>
    {/each}
  </svg>
</div>

<style>
  div {
    border: 1px solid;
    border-color: var(--slab-in);
    background: #000;
  }

  svg {
    display: block;
  }
</style>
