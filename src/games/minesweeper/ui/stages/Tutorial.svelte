<script lang="ts">
  import { t } from '../../../../lib/words';
  import type { Look } from '../../rules/look';
  import SquarePicture from '../field/SquarePicture.svelte';

  const lessons: { rows: Look[][]; words: string }[] = [
    {
      rows: [
        ['mine', '1 white', 0],
        ['1 white', '1 white', 0],
      ],
      words: t('Open every square that is not a bomb. A white number counts the bombs around it.'),
    },
    {
      rows: [
        ['mine', 'mystery', '1 yellow'],
        ['2 yellow', '2 yellow', '1 yellow'],
      ],
      words: t(
        'A yellow number, on a disc, has a special square beside it. It counts bombs and specials together, open or not.',
      ),
    },
    {
      rows: [['mystery']],
      words: t(
        'A special is always safe, and always next to a bomb. You must open it. A mystery does nothing more.',
      ),
    },
    {
      rows: [['shield', 'shielded']],
      words: t(
        'A shield takes the blast of one bomb, which then counts as found. Shields add up until the stage ends.',
      ),
    },
    { rows: [['defuser', 'flag']], words: t('A defuser flags three bombs for you.') },
  ];
</script>

{#each lessons as { rows, words } (words)}
  <div>
    <SquarePicture {rows} side={28} />
    <p>{words}</p>
  </div>
{/each}

<style>
  div {
    display: grid;
    grid-template-columns: 84px 1fr;
    align-items: center;
    justify-items: center;
    gap: 10px;
  }
  p {
    justify-self: start;
    margin: 0;
  }
</style>
